package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"mime"
	"net/http"

	"daybook/internal/app"
	"daybook/internal/fault"
	"daybook/internal/player"
)

const maxBody = 4096

// call is one request, with what has been learnt of it so far.
type call struct {
	*app.App
	ctx      context.Context
	log      *slog.Logger
	request  *http.Request
	response http.ResponseWriter

	body   []byte
	token  player.Token
	player player.Player
}

// readBody insists on JSON. A page on another site cannot send that, nor any PUT or DELETE,
// without a preflight, and this API approves none.
func (c *call) readBody() (err error) {
	r := c.request
	if r.Method != http.MethodPost && r.Method != http.MethodPut {
		return nil
	}
	c.body, err = io.ReadAll(http.MaxBytesReader(c.response, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.TooLarge, "The request is larger than %d bytes.", maxBody)
	}
	if err != nil {
		return fault.New(fault.BadRequest, "The request was cut short. Please try again.")
	}
	c.body = bytes.TrimSpace(bytes.TrimPrefix(c.body, []byte("\uFEFF")))
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType != "application/json" && (r.Method == http.MethodPost || len(c.body) > 0) {
		return fault.New(fault.NotJSON, "Send the request as JSON, with Content-Type: application/json.")
	}
	if len(c.body) == 0 {
		c.body = []byte("{}")
	}
	if c.body[0] != '{' || !json.Valid(c.body) {
		return fault.New(fault.BadRequest, "The request's body is not a valid JSON object.")
	}
	return nil
}

// decode fills the fields of a struct from the body, and ignores any others.
func (c *call) decode(fields any) error {
	err := json.Unmarshal(c.body, fields)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.New(fault.BadRequest, "The field %q must be a %s, not a JSON %s.", mismatch.Field, mismatch.Type, mismatch.Value)
	}
	return err
}
