// Package codec encrypts all that workflows and activities give Temporal to
// keep: inputs, results, heartbeats, summaries and failures.
package codec

import (
	"fmt"

	commonpb "go.temporal.io/api/common/v1"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/temporal"
	"google.golang.org/protobuf/proto"

	"logictree/internal/seal"
)

const encoding = "binary/encrypted"

// DataConverter encrypts payloads with key. It reads unencrypted ones too, so a
// history that was downloaded decoded replays under any key.
func DataConverter(key seal.Key) converter.DataConverter {
	return converter.NewCodecDataConverter(converter.GetDefaultDataConverter(), New(key))
}

// FailureConverter encrypts a failure's message, stack trace and details.
func FailureConverter(key seal.Key) converter.FailureConverter {
	return temporal.NewDefaultFailureConverter(temporal.DefaultFailureConverterOptions{
		DataConverter:          DataConverter(key),
		EncodeCommonAttributes: true,
	})
}

// New returns the codec that seals each payload whole, with its metadata.
func New(key seal.Key) converter.PayloadCodec { return sealer{key} }

type sealer struct{ key seal.Key }

func (s sealer) Encode(payloads []*commonpb.Payload) ([]*commonpb.Payload, error) {
	sealed := make([]*commonpb.Payload, len(payloads))
	for i, payload := range payloads {
		plain, err := proto.Marshal(payload)
		if err != nil {
			return nil, err
		}
		sealed[i] = &commonpb.Payload{
			Metadata: map[string][]byte{converter.MetadataEncoding: []byte(encoding)},
			Data:     s.key.Seal(plain),
		}
	}
	return sealed, nil
}

func (s sealer) Decode(payloads []*commonpb.Payload) ([]*commonpb.Payload, error) {
	opened := make([]*commonpb.Payload, len(payloads))
	for i, payload := range payloads {
		if string(payload.GetMetadata()[converter.MetadataEncoding]) != encoding {
			opened[i] = payload
			continue
		}
		plain, err := s.key.Open(payload.GetData())
		if err != nil {
			return nil, fmt.Errorf("cannot read a run's history: %w", err)
		}
		opened[i] = new(commonpb.Payload)
		if err := proto.Unmarshal(plain, opened[i]); err != nil {
			return nil, err
		}
	}
	return opened, nil
}
