package modelsim

import (
	"encoding/json"
	"hash/fnv"
	"math"
	"net/http"

	"logictree/internal/prose"
)

const dimensions = 256

type embedding struct {
	Object    string    `json:"object"`
	Index     int       `json:"index"`
	Embedding []float32 `json:"embedding"`
}

// inputs is a text or a list of them.
type inputs []string

func (in *inputs) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*in = inputs{""}
		return json.Unmarshal(data, &(*in)[0])
	}
	return json.Unmarshal(data, (*[]string)(in))
}

func embeddings(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model string `json:"model"`
		Input inputs `json:"input"`
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		refuse(w, http.StatusBadRequest)
		return
	}
	response := struct {
		Object string      `json:"object"`
		Model  string      `json:"model"`
		Data   []embedding `json:"data"`
		Usage  usage       `json:"usage"`
	}{Object: "list", Model: request.Model}
	for i, text := range request.Input {
		response.Data = append(response.Data, embedding{"embedding", i, Embed(text)})
	}
	reply(w, response)
}

// Embed returns a unit vector of a text's terms, so that texts with terms in
// common are near.
func Embed(text string) []float32 {
	v := make([]float32, dimensions)
	v[0] = 0.1 // a text with no terms still has a direction
	for _, term := range prose.Terms(text) {
		v[hash(term)%dimensions]++
	}
	var squares float64
	for _, x := range v {
		squares += float64(x * x)
	}
	for i := range v {
		v[i] /= float32(math.Sqrt(squares))
	}
	return v
}

func hash(text string) int {
	h := fnv.New32a()
	h.Write([]byte(text))
	return int(h.Sum32() >> 1)
}
