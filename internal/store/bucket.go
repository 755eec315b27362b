package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/aws/smithy-go"
	"gocloud.dev/blob"
	_ "gocloud.dev/blob/s3blob" // Registers s3://.
	"golang.org/x/sync/errgroup"
)

const parallelDeletes = 16

// bucket keeps each blob in an S3 object.
type bucket struct{ *blob.Bucket }

func openBucket(ctx context.Context, u *url.URL) (backend, error) {
	// A sealed blob checks itself. S3's optional checksums fail on some servers,
	// and their absence is reported on the terminal.
	query := u.Query()
	query.Set("request_checksum_calculation", "when_required")
	query.Set("response_checksum_validation", "when_required")
	u.RawQuery = query.Encode()

	b, err := blob.OpenBucket(ctx, u.String())
	if err != nil {
		return nil, fmt.Errorf("cannot use LOGICTREE_STORE: %w", err)
	}
	// gocloud ignores the path in s3://BUCKET/PATH, which would merge two stores.
	if prefix := strings.Trim(u.Path, "/"); prefix != "" {
		b = blob.PrefixedBucket(b, prefix+"/")
	}
	return bucket{b}, nil
}

func (b bucket) read(ctx context.Context, name string) ([]byte, error) {
	data, err := b.ReadAll(ctx, name)
	return data, translate(err)
}

func (b bucket) write(ctx context.Context, name string, data []byte) error {
	return translate(b.WriteAll(ctx, name, data, nil))
}

func (b bucket) create(ctx context.Context, name string, data []byte) error {
	err := b.WriteAll(ctx, name, data, &blob.WriterOptions{IfNotExist: true})
	if hasCode(err, "PreconditionFailed", "ConditionalRequestConflict") {
		return nil
	}
	return translate(err)
}

func (b bucket) has(ctx context.Context, name string) (bool, error) {
	_, err := b.Attributes(ctx, name)
	if err = translate(err); errors.Is(err, ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

func (b bucket) list(ctx context.Context, folder string) ([]string, error) {
	keys, err := b.keys(ctx, &blob.ListOptions{Prefix: folder + "/", Delimiter: "/"})
	for i, key := range keys {
		keys[i] = path.Base(key)
	}
	return keys, err
}

func (b bucket) erase(ctx context.Context, name string) error {
	keys, err := b.keys(ctx, &blob.ListOptions{Prefix: name + "/"})
	if err != nil {
		return err
	}
	remove := func(key string) error {
		if err := translate(b.Delete(ctx, key)); !errors.Is(err, ErrNotFound) {
			return err
		}
		return nil
	}
	var group errgroup.Group
	group.SetLimit(parallelDeletes)
	for _, key := range append(keys, name) {
		group.Go(func() error { return remove(key) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	// Servers with real folders, such as SeaweedFS, go on listing the empty ones.
	for _, folder := range foldersOf(keys, name) {
		if err := remove(folder); err != nil {
			return err
		}
	}
	return nil
}

// foldersOf returns the folders that hold keys, up to top, each before its parent.
func foldersOf(keys []string, top string) []string {
	var folders []string
	for _, key := range keys {
		for dir := path.Dir(key); len(dir) >= len(top) && dir != "."; dir = path.Dir(dir) {
			folders = append(folders, dir+"/")
		}
	}
	slices.Sort(folders)
	slices.Reverse(folders)
	return slices.Compact(folders)
}

func (b bucket) keys(ctx context.Context, options *blob.ListOptions) ([]string, error) {
	var keys []string
	for objects := b.List(options); ; {
		object, err := objects.Next(ctx)
		if err == io.EOF { //nolint:errorlint // A broken connection wraps io.EOF, and is not the list's end.
			return keys, nil
		}
		if err != nil {
			return nil, translate(err)
		}
		keys = append(keys, object.Key)
	}
}

// translate goes by S3's own codes. gocloud's would not do: it reports any error
// with "301" in its text, say in a hash or a port, as a missing blob.
func translate(err error) error {
	switch {
	case err == nil:
		return nil
	case hasCode(err, "NoSuchKey", "NotFound"):
		return ErrNotFound
	case hasCode(err, "QuotaExceeded", "InsufficientStorage", "XMinioStorageFull"):
		return errFull
	}
	if cause, ok := errors.AsType[smithy.APIError](err); ok {
		return fmt.Errorf("the bucket answered %s (%s); check LOGICTREE_STORE and the AWS credentials",
			cause.ErrorCode(), cause.ErrorMessage())
	}
	if cause, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("the bucket cannot be reached (%w); check LOGICTREE_STORE", cause.Err)
	}
	return err
}

func hasCode(err error, codes ...string) bool {
	cause, ok := errors.AsType[smithy.APIError](err)
	return ok && slices.Contains(codes, cause.ErrorCode())
}
