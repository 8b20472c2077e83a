package server

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"net/http"
	"runtime"
)

const (
	// A reply of up to shortReply bytes fits in one packet as it is.
	shortReply = 1000
	// pieceSize is how much of a reply is gathered and then compressed.
	pieceSize = 32 << 10
	// gzipHeader names deflate, and no file or time.
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
)

// compressor gzips a handler's long replies, whole or streamed.
//
// A deflater weighs about a megabyte, too much to keep for each client that is slow to read.
// So a reply borrows one for a piece at a time, and gives it back before it sends the piece.
type compressor struct {
	next      http.Handler
	deflaters chan *flate.Writer
}

func newCompressor(next http.Handler) *compressor {
	c := &compressor{next, make(chan *flate.Writer, min(runtime.GOMAXPROCS(0), 8))}
	for range cap(c.deflaters) {
		deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for an unknown level
		c.deflaters <- deflater
	}
	return c
}

func (c *compressor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !accepts(r.Header.Get("Accept-Encoding"), "gzip") {
		c.next.ServeHTTP(w, r)
		return
	}
	reply := &gzipReply{ResponseWriter: w, compressor: c, status: http.StatusOK}
	c.next.ServeHTTP(reply, r)
	// This is not deferred: a reply that a panic cuts short must not look whole.
	_ = reply.finish() // fails only if the client has gone
}

// deflate adds blocks that stand by themselves, so they can follow any others.
func (c *compressor) deflate(to *bytes.Buffer, piece []byte, last bool) {
	deflater := <-c.deflaters
	defer func() { c.deflaters <- deflater }()
	deflater.Reset(to)
	end := deflater.Flush
	if last {
		end = deflater.Close
	}
	_, _ = deflater.Write(piece) // a Buffer takes everything
	_ = end()
}

// gzipReply holds back the status until it knows whether the reply is long.
type gzipReply struct {
	http.ResponseWriter
	compressor *compressor
	status     int
	piece      []byte
	begun      bool
	// The trailer has the checksum and the size of all that was compressed.
	checksum, size uint32
}

func (g *gzipReply) WriteHeader(status int) { g.status = status }

func (g *gzipReply) Write(body []byte) (written int, err error) {
	for written < len(body) && err == nil {
		taken := min(len(body)-written, pieceSize-len(g.piece))
		g.piece = append(g.piece, body[written:][:taken]...)
		if written += taken; len(g.piece) == pieceSize {
			err = g.sendPiece(false)
		}
	}
	return written, err
}

func (g *gzipReply) finish() error {
	if g.begun || len(g.piece) > shortReply {
		return g.sendPiece(true)
	}
	g.ResponseWriter.WriteHeader(g.status)
	_, err := g.ResponseWriter.Write(g.piece)
	return err
}

func (g *gzipReply) sendPiece(last bool) error {
	var packed bytes.Buffer
	if !g.begun {
		g.begun = true
		g.Header().Del("Content-Length")
		g.Header().Set("Content-Encoding", "gzip")
		g.Header().Add("Vary", "Accept-Encoding")
		g.ResponseWriter.WriteHeader(g.status)
		packed.WriteString(gzipHeader)
	}
	g.compressor.deflate(&packed, g.piece, last)
	g.checksum = crc32.Update(g.checksum, crc32.IEEETable, g.piece)
	g.size += uint32(len(g.piece))
	g.piece = g.piece[:0]
	if last {
		packed.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, g.checksum), g.size))
	}
	_, err := packed.WriteTo(g.ResponseWriter)
	return err
}
