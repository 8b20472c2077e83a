package player

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
	"unicode"

	"daybook/internal/fault"
)

// Token is a player's secret. Only the player's browser holds it; stores hold its ID.
type Token [16]byte

// ID is the hash of a token. It is never shown to other players.
type ID string

const (
	cookiePrefix = "1." // the cookie's format version
	keyVersion   = 1
	checksumSize = 3
	keySize      = 1 + len(Token{}) + checksumSize
)

// crockford leaves out the letters that people mistake for digits.
var crockford = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// NewToken draws a token at random.
func NewToken() (token Token) {
	rand.Read(token[:])
	return token
}

// ID gives the name under which the token's records are stored.
func (t Token) ID() ID { return ID(Digest(26, string(t[:]))) }

// Digest hashes parts to an identifier of the given length, at five bits a character.
func Digest(length int, parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return strings.ToLower(crockford.EncodeToString(sum[:])[:length])
}

// Cookie gives the token as a cookie value.
func (t Token) Cookie() string { return cookiePrefix + crockford.EncodeToString(t[:]) }

// ParseCookie reads what Cookie wrote.
func ParseCookie(value string) (token Token, ok bool) {
	raw, err := crockford.DecodeString(strings.TrimPrefix(value, cookiePrefix))
	copy(token[:], raw)
	return token, err == nil && token.Cookie() == value
}

// Key gives the recovery key: a version, the token and a checksum, in groups of four.
func (t Token) Key() string {
	var groups []string
	for group := range slices.Chunk([]byte(crockford.EncodeToString(t.keyBytes())), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

func (t Token) keyBytes() []byte {
	body := append([]byte{keyVersion}, t[:]...)
	sum := sha256.Sum256(body)
	return append(body, sum[:checksumSize]...)
}

// ParseKey reads a recovery key, or a link that ends in one, however it was typed.
// Its error is a fault.BadKey.
func ParseKey(text string) (Token, error) {
	if _, key, isLink := strings.Cut(text, "#key="); isLink {
		text = key
	}
	text = strings.Map(keyCharacter, text)
	if got, want := len([]rune(text)), crockford.EncodedLen(keySize); got != want {
		return Token{}, fault.New(fault.BadKey, "error.keyLength", "wanted", want, "count", got)
	}
	if raw, err := crockford.DecodeString(text); err == nil && len(raw) == keySize {
		if token := Token(raw[1:]); bytes.Equal(token.keyBytes(), raw) {
			return token, nil
		}
	}
	return Token{}, fault.New(fault.BadKey, "error.keyMistyped")
}

func keyCharacter(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return r
	default:
		return -1
	}
}
