package llm

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Class says who can cure a fault.
type Class int

const (
	// Transient faults pass with time: an outage or a rate limit.
	Transient Class = iota
	// Held faults need an operator: a bad key, a spent quota, an unknown model.
	Held
	// Refused requests will never work as they are.
	Refused
)

// Error is a fault of a server. Its message holds no key and no prompt text.
type Error struct {
	Class Class
	// RetryAfter, if not zero, is the least time worth waiting.
	RetryAfter time.Duration
	Message    string

	cause     cause
	complaint complaint
}

func (e *Error) Error() string { return e.Message }

// GoString keeps the server's own words, which may quote a prompt, out of %#v.
func (e *Error) GoString() string { return e.Message }

type cause int

const (
	unexplained cause = iota
	unreachable
	garbled
	redirected
	badKey
	noQuota
	noModel
	noPath
	rateLimited
	tooLong
	filtered
)

// asError returns err as an *Error, or nil if it is none.
func asError(err error) *Error {
	fault, _ := errors.AsType[*Error](err)
	return fault
}

func (e *endpoint) fault(class Class, why cause, format string, args ...any) *Error {
	return &Error{Class: class, cause: why, Message: "the model server at " + e.host() + " " + fmt.Sprintf(format, args...)}
}

func (e *endpoint) diagnose(c complaint, private []string) *Error {
	fault := e.classify(c, private)
	fault.complaint, fault.RetryAfter = c, c.retryAfter
	return fault
}

// classify goes by the status where it can. Servers disagree on statuses for
// some faults, and for those the phrases that they are known to use decide.
func (e *endpoint) classify(c complaint, private []string) *Error {
	status := c.status
	switch {
	case status >= 300 && status < 400:
		return e.fault(Held, redirected, "redirects to another address, which is not followed; if you trust that address, give it as the base URL")
	case status == http.StatusPaymentRequired || c.says("insufficient_quota", "billing_hard_limit", "insufficient balance", "credit balance"):
		return e.fault(Held, noQuota, "says that the account's quota is spent; add credit or raise the quota")
	case status < 500 && c.says("content_filter", "content_policy", "content management policy", "moderation"):
		return e.filtered()
	case status == http.StatusUnauthorized || c.says("invalid_api_key", "api_key_invalid", "api key not valid"):
		return e.fault(Held, badKey, "refused the API key; set OPENAI_API_KEY to a valid one")
	case c.lacksModel():
		return e.noModel()
	case status == http.StatusTooManyRequests && !c.says("request too large"):
		return e.fault(Transient, rateLimited, "is limiting the rate of requests; if this lasts, set --requests-per-minute or --tokens-per-minute")
	case status == http.StatusRequestEntityTooLarge || c.says("context_length", "context length", "context size", "context window",
		"maximum context", "too long", "too large", "too many tokens"):
		return e.fault(Refused, tooLong, "says that a request is too long for the model; set --context to the model's real limit")
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status == http.StatusNotImplemented:
		return e.fault(Held, noPath, "does not serve this request (HTTP %d); check %s and the address, which usually ends in /v1", status, e.flag)
	}
	said := c.quote(e.APIKey, private)
	switch {
	case status == http.StatusForbidden || status == http.StatusProxyAuthRequired:
		return e.fault(Held, badKey, "denied access (%s); check OPENAI_API_KEY and its permissions", said)
	case status >= 500 || status < 400 || status == http.StatusRequestTimeout || status == http.StatusConflict || status == http.StatusTooEarly:
		return e.fault(Transient, unexplained, "failed (%s); if this lasts, see its log", said)
	}
	return e.fault(Refused, unexplained, "refused a request (%s); see its log", said)
}

func (e *endpoint) noModel() *Error {
	return e.fault(Held, noModel, "has no model %q; install it there, or name another with %s", e.Model, e.flag)
}

func (e *endpoint) filtered() *Error {
	return e.fault(Refused, filtered, "blocked a request with its content filter; relax the filter or use another server")
}
