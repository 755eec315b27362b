package store_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"gocloud.dev/blob"

	"logictree/internal/store"
	"logictree/internal/testenv"
)

// bucketURL names a bucket at a local endpoint, and keeps the AWS client away
// from the settings, credentials and hosts of whoever runs the test.
func bucketURL(t *testing.T, bucket, endpoint string) string {
	none := filepath.Join(t.TempDir(), "none")
	for name, value := range map[string]string{
		"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_SESSION_TOKEN": "", "AWS_PROFILE": "",
		"AWS_CONFIG_FILE": none, "AWS_SHARED_CREDENTIALS_FILE": none, "AWS_EC2_METADATA_DISABLED": "true",
	} {
		t.Setenv(name, value)
	}
	return "s3://" + bucket + "?region=us-east-1&use_path_style=true&endpoint=" + endpoint
}

func TestBucket(t *testing.T) {
	testenv.Slow(t)
	endpoint := startSeaweedFS(t)
	contract(t, bucketURL(t, "test", endpoint))

	t.Run("paths in a bucket are separate stores", func(t *testing.T) {
		a := open(t, "", bucketURL(t, "test/a", endpoint), newKey(t))
		b := open(t, "", bucketURL(t, "test/b", endpoint), newKey(t))
		if a.ID() == b.ID() {
			t.Error("they have one id")
		}
	})
}

func TestBucketErrors(t *testing.T) {
	for code, want := range map[string]string{
		"AccessDenied":  "check LOGICTREE_STORE and the AWS credentials",
		"NoSuchBucket":  "NoSuchBucket",
		"QuotaExceeded": "is full",
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			// gocloud takes any error with these digits for a missing blob.
			w.Header().Set("X-Amz-Request-Id", "301")
			w.WriteHeader(http.StatusForbidden)
			fmt.Fprintf(w, "<Error><Code>%s</Code><Message>No.</Message></Error>", code)
		}))
		_, err := store.Open(t.Context(), "", bucketURL(t, "test", server.URL), newKey(t))
		server.Close()
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, store.ErrNotFound) || store.Full(err) != (code == "QuotaExceeded") {
			t.Errorf("%s: %v", code, err)
		}
	}
}

// startSeaweedFS returns the endpoint of an S3 server that has the bucket "test".
func startSeaweedFS(t *testing.T) string {
	dir := t.TempDir()
	args := []string{
		"server", "-dir=" + dir, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false",
		"-master.volumeSizeLimitMB=64", "-volume.max=32", "-s3", "-s3.port.iceberg=0",
	}
	var port int
	var held []net.Listener
	for _, flag := range []string{
		"master.port", "master.port.grpc", "volume.port", "volume.port.grpc",
		"filer.port", "filer.port.grpc", "s3.port.grpc", "s3.port",
	} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		check(t, err)
		held, port = append(held, listener), listener.Addr().(*net.TCPAddr).Port
		args = append(args, fmt.Sprintf("-%s=%d", flag, port))
	}
	for _, listener := range held {
		check(t, listener.Close())
	}
	endpoint := fmt.Sprintf("http://127.0.0.1:%d", port)
	url := bucketURL(t, "test", endpoint)

	// The server takes its administrator's credentials from the environment.
	server := exec.CommandContext(t.Context(), testenv.Program(t, "weed"), args...)
	server.Dir = dir
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })

	for deadline := time.Now().Add(time.Minute); ; time.Sleep(200 * time.Millisecond) {
		err := makeBucket(t, url)
		if err == nil {
			return endpoint
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func makeBucket(t *testing.T, url string) error {
	bucket, err := blob.OpenBucket(t.Context(), url)
	check(t, err)
	defer bucket.Close()
	var client *s3.Client
	bucket.As(&client)
	_, err = client.CreateBucket(t.Context(), &s3.CreateBucketInput{Bucket: new("test")})
	return err
}
