package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// complaint is what a server said about a failed request.
type complaint struct {
	status     int
	retryAfter time.Duration
	message    string
	labels     string // its code, its type and the parameter at fault
}

// problem covers OpenAI's error object and the shapes that other servers use.
type problem struct {
	Error   json.RawMessage `json:"error"`
	Object  string          `json:"object"`
	Message string          `json:"message"`
	Detail  json.RawMessage `json:"detail"`
	Code    json.RawMessage `json:"code"`
	Type    string          `json:"type"`
	Param   string          `json:"param"`
}

// readComplaint reports whether a reply is a failure, which a 200 may be too.
func readComplaint(response *http.Response, body []byte) (complaint, bool) {
	var p problem
	// Whatever does not fit is left empty, and the status then speaks alone.
	_ = json.Unmarshal(body, &p)
	nested := !slices.Contains([]string{"", "null", "false", `""`, "{}"}, string(p.Error))
	if response.StatusCode < 300 && !nested && p.Object != "error" {
		return complaint{}, false
	}
	if nested && json.Unmarshal(p.Error, &p.Message) != nil {
		_ = json.Unmarshal(slices.Clone(p.Error), &p)
	}
	c := complaint{
		status:     response.StatusCode,
		retryAfter: retryAfter(response.Header),
		message:    cmp.Or(p.Message, strings.Trim(string(p.Detail), `"`)),
		labels:     fmt.Sprintf("%s %s %s", p.Code, p.Type, p.Param),
	}
	if c.message == "" && !nested {
		c.message = string(body)
	}
	if c.status < 300 {
		c.status = c.impliedStatus(strings.Trim(string(p.Code), `"`))
	}
	return c, true
}

// impliedStatus is the status that an error in the body of a 200 should have had.
func (c complaint) impliedStatus(code string) int {
	switch status, _ := strconv.Atoi(code); {
	case status >= 400 && status < 600:
		return status
	case c.says("rate_limit", "rate limit"):
		return http.StatusTooManyRequests
	case c.says("invalid_request_error"):
		return http.StatusBadRequest
	}
	return c.status
}

func retryAfter(h http.Header) time.Duration {
	var wait time.Duration
	if d, err := time.ParseDuration(h.Get("Retry-After-Ms") + "ms"); err == nil {
		wait = d
	} else if d, err := time.ParseDuration(h.Get("Retry-After") + "s"); err == nil {
		wait = d
	} else if at, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		wait = time.Until(at)
	}
	return min(max(wait, 0), 24*time.Hour)
}

func (c complaint) says(phrases ...string) bool {
	text := strings.ToLower(c.labels + " " + c.message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

var missingModel = regexp.MustCompile(`(?i)\bmodel \S+ (was |is )?(not found|does not exist)`)

func (c complaint) lacksModel() bool {
	return missingModel.MatchString(c.message) ||
		c.says("model_not_found", "deploymentnotfound", "model not found", "invalid model", "unknown model", "not a valid model")
}

var plainClause = regexp.MustCompile(`^[\w ,.()/%-]{0,160}`)

// quote gives the status and as much of the message as is safe to show. Servers
// echo keys, prompts and answers, so it stops where a quotation could begin,
// and drops a message that shares even a short run with what was sent.
func (c complaint) quote(key string, private []string) string {
	status := fmt.Sprintf("HTTP %d", c.status)
	clause := strings.TrimRight(plainClause.FindString(c.message), " .,(")
	echoes := func(text string) bool { return sharesRun(clause, text, 12) }
	if clause == "" || sharesRun(clause, key, 6) || slices.ContainsFunc(private, echoes) {
		return status
	}
	return status + ": " + clause
}

// sharesRun reports whether n bytes in a row, or all of the shorter text, occur in both.
func sharesRun(a, b string, n int) bool {
	n = min(n, len(a), len(b))
	for i := 0; n > 0 && i+n <= len(a); i++ {
		if strings.Contains(b, a[i:i+n]) {
			return true
		}
	}
	return false
}
