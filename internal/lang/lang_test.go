package lang_test

import (
	"testing"

	"minesweeper/internal/lang"
)

func TestFromLocale(t *testing.T) {
	for _, test := range []struct {
		variables map[string]string
		want      lang.Language
	}{
		{map[string]string{"LANG": "zh_CN.UTF-8"}, lang.Chinese},
		{map[string]string{"LANG": "zh_TW.Big5"}, lang.Chinese},
		{map[string]string{"LANG": "de_DE.UTF-8"}, lang.English},
		{map[string]string{"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, lang.English},
		{map[string]string{"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN"}, lang.Chinese},
	} {
		if got := lang.FromLocale(func(name string) string { return test.variables[name] }); got != test.want {
			t.Errorf("%v gives %q", test.variables, got)
		}
	}
}
