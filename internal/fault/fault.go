// Package fault is the kind of error that a player may see: a stable code and a safe message.
// Any other error is internal, and is logged rather than shown.
package fault

import (
	"errors"
	"fmt"
)

// Code says what went wrong, for programs. Codes are part of the HTTP contract.
type Code string

// The codes. Package api gives each its HTTP status.
const (
	BadRequest     Code = "bad_request"
	BadGuess       Code = "bad_guess"
	BadName        Code = "bad_name"
	BadKey         Code = "bad_key"
	NoCookie       Code = "no_cookie"
	NotFound       Code = "not_found"
	BadMethod      Code = "bad_method"
	NotStarted     Code = "not_started"
	RunEnded       Code = "run_ended"
	RunOpen        Code = "run_open"
	NotRanked      Code = "not_ranked"
	Removed        Code = "removed"
	NotFounder     Code = "not_founder"
	LeagueFull     Code = "league_full"
	TooManyLeagues Code = "too_many_leagues"
	TooLarge       Code = "too_large"
	NotJSON        Code = "not_json"
	SlowDown       Code = "slow_down"
	Unavailable    Code = "unavailable"
)

// Error is a refusal whose message is fit for a player.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// New makes an Error, formatting its message as fmt.Sprintf does.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Is reports whether err is, or wraps, an Error with the code.
func Is(err error, code Code) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Code == code
}
