package index

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/milvus-io/milvus-proto/go-api/v2/milvuspb"
	"github.com/milvus-io/milvus-sdk-go/v2/client"
	"github.com/milvus-io/milvus-sdk-go/v2/entity"
	"github.com/milvus-io/milvus-sdk-go/v2/merr"
)

const (
	collectionPrefix = "logictree_chunks_"
	keyField         = "key" // DRAFT/CHUNK, so that a second Put replaces the first
	draftField       = "draft"
	vectorField      = "vector"

	connectTimeout = 4 * time.Second
	callTimeout    = 2 * time.Minute
	mostHits       = 16384 // Milvus's limit for one query
	rowsAtOnce     = 500
)

// Milvus is an index on a Milvus server, with one collection for each embedding
// model. It is safe for concurrent use.
type Milvus struct {
	client client.Client
	model  string
}

// OpenMilvus connects to HOST:PORT, or to https://HOST for TLS. token is an API
// key, USER:PASSWORD, or empty.
func OpenMilvus(ctx context.Context, address, token, embeddingModel string) (*Milvus, error) {
	brief, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	c, err := client.NewClient(brief, client.Config{Address: address, APIKey: token})
	if err == nil {
		return &Milvus{c, embeddingModel}, nil
	}
	host := address[strings.LastIndex(address, "@")+1:]
	if brief.Err() != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot reach Milvus at %s; start it, or check MILVUS_ADDRESS", host))
	}
	reason := strings.ReplaceAll(err.Error(), address, host)
	return nil, fmt.Errorf("cannot connect to Milvus at %s (%s); check MILVUS_ADDRESS and MILVUS_TOKEN", host, reason)
}

// Put adds or replaces chunks of a draft.
func (m *Milvus) Put(ctx context.Context, draft string, ids []string, vectors [][]float32) error {
	if err := checkRows(draft, ids, vectors); err != nil || len(ids) == 0 {
		return err
	}
	dimensions := len(vectors[0])
	if err := checkDimensions(dimensions, vectors); err != nil {
		return err
	}
	for start := 0; start < len(ids); start += rowsAtOnce {
		end := min(start+rowsAtOnce, len(ids))
		var keys []string
		for _, id := range ids[start:end] {
			keys = append(keys, draft+"/"+id)
		}
		err := m.in(ctx, dimensions, func(ctx context.Context, collection string) error {
			_, err := m.client.Upsert(ctx, collection, "",
				entity.NewColumnVarChar(keyField, keys),
				entity.NewColumnVarChar(draftField, slices.Repeat([]string{draft}, len(keys))),
				entity.NewColumnFloatVector(vectorField, dimensions, vectors[start:end]))
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Search returns for each query the ids of up to limit chunks, nearest first.
// size is the number of chunks that the draft has.
func (m *Milvus) Search(ctx context.Context, draft string, size int, queries [][]float32, limit int) ([][]string, error) {
	found := make([][]string, len(queries))
	if err := checkIDs(draft); err != nil || len(queries) == 0 {
		return found, err
	}
	if err := checkDimensions(len(queries[0]), queries); err != nil {
		return nil, err
	}
	vectors := make([]entity.Vector, len(queries))
	for i, query := range queries {
		vectors[i] = entity.FloatVector(query)
	}
	// Asking for every row shows whether any is missing, and leaves ties to us.
	size = min(size, mostHits)
	var results []client.SearchResult
	err := m.in(ctx, len(queries[0]), func(ctx context.Context, collection string) error {
		exact, err := entity.NewIndexFlatSearchParam()
		if err == nil {
			results, err = m.client.Search(ctx, collection, nil, only(draft), nil, vectors, vectorField, entity.COSINE, max(size, 1), exact, strong())
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for i := range found {
		var hits []hit
		if i < len(results) {
			for j, key := range keysOf(results[i].IDs) {
				if id, ours := strings.CutPrefix(key, draft+"/"); ours {
					hits = append(hits, hit{id, float64(results[i].Scores[j])})
				}
			}
		}
		if len(hits) < size {
			return nil, ErrIncomplete
		}
		found[i] = nearest(hits, limit)
	}
	return found, nil
}

// Erase removes a draft from the collection of every embedding model.
func (m *Milvus) Erase(ctx context.Context, draft string) error {
	if err := checkIDs(draft); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	collections, err := m.collections(ctx)
	for _, collection := range collections {
		err = cmp.Or(m.eraseFrom(ctx, collection, draft), err)
	}
	return explain(err)
}

// collections lists ours. The client's ListCollections goes by their ids, which
// Milvus Lite leaves out, and so finds none there.
func (m *Milvus) collections(ctx context.Context) ([]string, error) {
	reply, err := m.client.(*client.GrpcClient).Service.ShowCollections(ctx, &milvuspb.ShowCollectionsRequest{})
	if err != nil {
		return nil, err
	}
	if !merr.Ok(reply.GetStatus()) {
		return nil, errors.New(reply.GetStatus().GetReason())
	}
	return slices.DeleteFunc(reply.GetCollectionNames(), func(name string) bool { return !strings.HasPrefix(name, collectionPrefix) }), nil
}

// eraseFrom deletes by key, because a delete by filter can miss rows just written.
func (m *Milvus) eraseFrom(ctx context.Context, collection, draft string) error {
	if err := m.load(ctx, collection); err != nil {
		return err
	}
	for {
		rows, err := m.client.Query(ctx, collection, nil, only(draft), []string{keyField}, strong(), client.WithLimit(mostHits))
		if err != nil {
			return err
		}
		keys := rows.GetColumn(keyField)
		if len(keysOf(keys)) == 0 {
			return nil
		}
		if err := m.client.DeleteByPks(ctx, collection, "", keys); err != nil {
			return err
		}
	}
}

// Close ends the connection.
func (m *Milvus) Close() error { return m.client.Close() }

// in runs use on our model's collection. If that fails, the collection may be
// new, dropped or unloaded, so it is set up and use runs once more.
func (m *Milvus) in(ctx context.Context, dimensions int, use func(ctx context.Context, collection string) error) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	sum := sha256.Sum256([]byte(m.model))
	collection := fmt.Sprintf("%s%x_%d", collectionPrefix, sum[:8], dimensions)
	if use(ctx, collection) == nil {
		return nil
	}
	if err := m.create(ctx, collection, dimensions); err != nil {
		return explain(err)
	}
	return explain(use(ctx, collection))
}

// create makes the collection unless it exists. Another worker may be making it
// too, so it goes by the outcome and not by its own call's error.
func (m *Milvus) create(ctx context.Context, collection string, dimensions int) error {
	// The draft is no partition key: with one, Milvus 2.3 loses upserted rows.
	schema := entity.NewSchema().WithName(collection).
		WithField(entity.NewField().WithName(keyField).WithDataType(entity.FieldTypeVarChar).WithMaxLength(512).WithIsPrimaryKey(true)).
		WithField(entity.NewField().WithName(draftField).WithDataType(entity.FieldTypeVarChar).WithMaxLength(256)).
		WithField(entity.NewField().WithName(vectorField).WithDataType(entity.FieldTypeFloatVector).WithDim(int64(dimensions)))
	if err := m.client.CreateCollection(ctx, schema, 1); err != nil {
		if exists, _ := m.client.HasCollection(ctx, collection); !exists {
			return err
		}
	}
	return m.load(ctx, collection)
}

func (m *Milvus) load(ctx context.Context, collection string) error {
	if indexes, _ := m.client.DescribeIndex(ctx, collection, vectorField); len(indexes) == 0 {
		flat := entity.NewGenericIndex("", entity.Flat, map[string]string{"metric_type": string(entity.COSINE)})
		if err := m.client.CreateIndex(ctx, collection, vectorField, flat, true); err != nil {
			if indexes, _ := m.client.DescribeIndex(ctx, collection, vectorField); len(indexes) == 0 {
				return err
			}
		}
	}
	return m.client.LoadCollection(ctx, collection, false)
}

func only(draft string) string { return draftField + ` == "` + draft + `"` }

// strong makes a read see every write that came before it.
func strong() client.SearchQueryOptionFunc {
	return client.WithSearchQueryConsistencyLevel(entity.ClStrong)
}

func keysOf(column entity.Column) []string {
	if keys, ok := column.(*entity.ColumnVarChar); ok {
		return keys.Data()
	}
	return nil
}

func explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("a request to Milvus failed (%w); if this lasts, check the server at MILVUS_ADDRESS", err)
}
