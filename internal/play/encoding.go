package play

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"

	"daybook/internal/day"
)

// A ledger is stored as its format, a row of varints, and the CRC-32 of both.
// Sorted times are stored as the steps between them, which take little more than a byte each.
const ledgerFormat = 1

func (l ledger) encode() []byte {
	data := []byte{ledgerFormat}
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	for _, game := range slices.Sorted(maps.Keys(l)) {
		t := l[game]
		put(len(game))
		data = append(data, game...)
		put(t.played, t.streak.length, t.streak.best, int(t.streak.next), len(t.guesses))
		put(t.guesses...)
		put(len(t.recent))
		for _, win := range t.recent {
			put(int(win.Date), int(win.ElapsedMs))
		}
		put(len(t.times))
		var previous int64
		for _, ms := range t.times {
			put(int(ms - previous))
			previous = ms
		}
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// decodeLedger fails for data that is damaged or of another format, so that the runs are counted again.
func decodeLedger(data []byte) (_ ledger, ok bool) {
	end := len(data) - crc32.Size
	if end < 1 || data[0] != ledgerFormat || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, false
	}
	l, r := ledger{}, &varints{data: data[1:end]}
	for len(r.data) > 0 {
		t := l.of(r.text())
		t.played = r.next()
		t.streak = streak{length: r.next(), best: r.next(), next: day.Date(r.next())}
		for range r.length() {
			t.guesses = append(t.guesses, r.next())
		}
		t.recent = make([]DatedTime, r.length())
		for i := range t.recent {
			t.recent[i] = DatedTime{day.Date(r.next()), int64(r.next())}
		}
		wins := r.length()
		t.times = make([]int64, wins, wins+2*SummaryEvery) // with room for the wins since
		var ms int64
		for i := range t.times {
			ms += int64(r.next())
			t.times[i] = ms
		}
	}
	return l, !r.failed
}

// varints reads numbers. After a failure they are all zero.
type varints struct {
	data   []byte
	failed bool
}

func (r *varints) next() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 {
		return r.fail()
	}
	r.data = r.data[size:]
	return int(n)
}

// length reads the size of a list whose items take at least a byte each.
func (r *varints) length() int {
	if n := r.next(); n >= 0 && n <= len(r.data) {
		return n
	}
	return r.fail()
}

func (r *varints) text() string {
	n := r.length()
	text := string(r.data[:n])
	r.data = r.data[n:]
	return text
}

func (r *varints) fail() int {
	r.data, r.failed = nil, true
	return 0
}
