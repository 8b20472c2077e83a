package server

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"
)

func numbers(size int) (text []byte) {
	for i := 0; len(text) < size; i++ {
		text = fmt.Appendf(text, `{"number":%d},`, i)
	}
	return text[:size]
}

func offering(encodings string) *http.Request {
	return &http.Request{Header: http.Header{"Accept-Encoding": {encodings}}}
}

func TestOnlyLongRepliesAreCompressedHoweverTheyAreWritten(t *testing.T) {
	for _, size := range []int{0, shortReply, shortReply + 1, pieceSize, pieceSize + 1, 5 * pieceSize / 2} {
		for _, chunk := range []int{7, 3 * pieceSize} {
			body := numbers(size)
			c := newCompressor(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Length", strconv.Itoa(size))
				w.WriteHeader(http.StatusConflict)
				for part := range slices.Chunk(body, chunk) {
					_, _ = w.Write(part) // a recorder takes everything
				}
			}))
			for offer, packs := range map[string]bool{"br, gzip": size > shortReply, "gzip;q=0": false, "": false} {
				reply := httptest.NewRecorder()
				c.ServeHTTP(reply, offering(offer))
				got, header := reply.Body.Bytes(), reply.Header()
				packed := header.Get("Content-Encoding") == "gzip" && header.Get("Content-Length") == "" && len(got) < size/2
				if packed {
					var err error
					if got, err = gunzip(reply.Body); err != nil {
						t.Error(err)
					}
				}
				if packed != packs || reply.Code != http.StatusConflict || !bytes.Equal(got, body) {
					t.Errorf("%d bytes in writes of %d, for %q: got %d, %v and %d bytes", size, chunk, offer, reply.Code, header, len(got))
				}
			}
		}
	}
}

func gunzip(packed io.Reader) ([]byte, error) {
	reader, err := gzip.NewReader(packed)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func TestAStreamIsSentAsItComesAndNeverEndedForAHandlerThatGaveUp(t *testing.T) {
	reply, body := httptest.NewRecorder(), numbers(2*pieceSize)
	defer func() {
		cause := recover()
		if got, err := gunzip(reply.Body); cause == nil || err == nil || !bytes.Equal(got, body) {
			t.Errorf("got %d bytes, then %v, after the panic %v", len(got), err, cause)
		}
	}()
	newCompressor(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(body) // a recorder takes everything
		panic(http.ErrAbortHandler)
	})).ServeHTTP(reply, offering("gzip"))
}
