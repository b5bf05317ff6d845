package settings

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/width"
)

// quotes includes those that word processors and Chinese keyboards put in.
const quotes = `"'“”‘’`

// assignment is a "key = value" line, cut so that the value can be swapped
// while the spacing and comment around it stay.
type assignment struct {
	head, tail string
	// key and value are in lower case and without quotes.
	key, value string
}

// isRemark reports whether a line is blank or only a comment.
func isRemark(line string) bool { return strings.TrimSpace(withoutComment(line)) == "" }

// withoutComment may cut at any "#", since no allowed value holds one.
func withoutComment(line string) string {
	if start := strings.IndexAny(line, "#＃"); start >= 0 {
		return line[:start]
	}
	return line
}

func parseAssignment(line string) (a assignment, ok bool) {
	code := withoutComment(line)
	name, rest, ok := strings.Cut(code, "=")
	if !ok {
		name, rest, ok = strings.Cut(code, "＝")
	}
	start := len(code) - len(strings.TrimLeftFunc(rest, unicode.IsSpace))
	literal := strings.TrimSpace(rest)
	return assignment{
		head: line[:start], tail: line[start+len(literal):],
		key:   strings.ReplaceAll(plain(name), "-", "_"),
		value: plain(decodeLiteral(literal)),
	}, ok
}

// decodeLiteral resolves TOML's escapes and number forms. What is not TOML,
// such as a word without quotes, is taken as typed.
func decodeLiteral(literal string) string {
	var document struct{ Value any }
	if toml.Unmarshal([]byte("Value = "+literal), &document) != nil {
		return literal
	}
	return fmt.Sprint(document.Value)
}

func plain(text string) string {
	return strings.ToLower(strings.Trim(strings.TrimSpace(width.Fold.String(text)), quotes))
}
