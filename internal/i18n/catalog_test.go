package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/fstest"

	"minesweeper/game"
	"minesweeper/internal/fault"
	"minesweeper/internal/i18n/po"
)

const russian = `msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Open"
msgstr "Открыть"

msgctxt "state"
msgid "Open"
msgstr "Открыто"

msgid "%s has %d%%"
msgstr "%[2]d%% у %[1]s"

msgid "One mine"
msgid_plural "%d mines"
msgstr[0] "%d мина"
msgstr[1] "%d мины"
msgstr[2] "%d мин"

#, fuzzy
msgid "Unsure"
msgstr "Не уверен"

msgid "Blank"
msgstr ""
`

func TestMessages(t *testing.T) {
	ru, err := load(fstest.MapFS{"catalogs/ru.po": {Data: []byte(russian)}}, "ru")
	if err != nil {
		t.Fatal(err)
	}
	en := For(English)
	for _, test := range [][2]string{
		{ru.T("Open"), "Открыть"},
		{ru.In("state", "Open"), "Открыто"},
		{ru.In("menu", "Open"), "Open"},
		{ru.T("%s has %d%%", "%d", 5), "5% у %d"},
		{ru.T("Unsure"), "Unsure"},
		{ru.T("Blank"), "Blank"},
		{ru.N("One mine", "%d mines", 21, 21), "21 мина"},
		{ru.N("One mine", "%d mines", 3, 3), "3 мины"},
		{ru.N("One mine", "%d mines", 11, 11), "11 мин"},
		{ru.N("One flag", "%d flags", 21, 21), "21 flags"},
		{en.T("100%%"), "100%"},
		{en.N("One mine", "%d mines", 1, 1), "One mine"},
		{en.N("One mine", "%d mines", 0, 0), "0 mines"},
		{en.N("%s has one", "%s has %d", 1, "Ann", 1), "Ann has one"},
		{en.N("%v is 100%%", "%v are %d", 1, nil, 1), "<nil> is 100%"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestEveryLanguageLoads(t *testing.T) {
	for _, language := range Languages() {
		if For(language).Language() != language || language.Name() == string(language) {
			t.Errorf("%s loads as %s, named %q", language, For(language).Language(), language.Name())
		}
	}
	if Chinese.Name() != "简体中文" || For("").Language() != English {
		t.Errorf("Chinese is named %q, and no language is %q", Chinese.Name(), For("").Language())
	}
}

func TestALongerLanguageIsWordy(t *testing.T) {
	for translation, want := range map[string]bool{"Neues Spiel": true, "Новая игра": true, "新しいゲーム": true, "新游戏": false, "New game": false} {
		if got := isWordy(map[po.Key][]string{{English: "New game"}: {translation}}); got != want {
			t.Errorf("%s: %v", translation, got)
		}
	}
	if For(English).Wordy() || For(Chinese).Wordy() {
		t.Error("English or Chinese has a wider window")
	}
}

func TestARegionalCatalogComesBeforeItsLanguage(t *testing.T) {
	for locales, want := range map[string]Language{
		"zh_TW.Big5": "zh_TW", "zh-TW": "zh_TW", "zh_CN.GBK": "zh", "pt_BR@euro": "pt", "fi:pt:zh": "pt", "fi_FI": English,
	} {
		if got := match([]Language{English, "pt", "zh", "zh_TW"}, locales); got != want {
			t.Errorf("%s gives %s, want %s", locales, got, want)
		}
	}
}

func TestErrorsAreTranslatedThroughTheirWrappers(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "100%d")
	_, notFound := os.Open(missing)
	tooMany := game.Board{Width: 2, Height: 2, Mines: 9}.Validate()
	const tooManyText = "2x2 的棋盘可以放 1 到 3 颗雷，不能是 9 颗"
	for err, want := range map[error]string{
		notFound: missing + "：文件或文件夹不存在",
		&os.LinkError{Op: "rename", Old: "a", New: "b", Err: syscall.EROFS}:            "b：文件系统是只读的",
		fault.Errorf("%s: %w", "a", fault.Errorf("line %d: %w", 3, tooMany)):           "a：第 3 行：" + tooManyText,
		fault.Errorf("%w (format %d; this one reads %d)", syscall.EIO, 3, 2):           "读写出错（格式版本为 3，本程序最高支持 2）",
		errors.Join(tooMany, syscall.ENOSPC, fs.ErrPermission):                         tooManyText + "\n磁盘空间不足\n没有权限",
		fmt.Errorf("a library says: %w", tooMany):                                      "a library says: " + tooManyText,
		fault.Errorf("not in the catalog: %w", syscall.ENOTEMPTY):                      "not in the catalog: 文件夹不是空的",
		fault.Errorf("%s: %w", fault.Textf("minutes must be 0 to %d", 9), syscall.EIO): "分钟数必须在 0 到 9 之间：读写出错",
		errors.New("unknown 100%"):                                                     "unknown 100%",
	} {
		if got := For(Chinese).Error(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := For(English).Error(err); got != err.Error() {
			t.Errorf("got %q in English, want %q", got, err)
		}
	}
}

func TestAPlainLookupAllocatesNothing(t *testing.T) {
	for _, language := range Languages() {
		For(language)
		if allocations := testing.AllocsPerRun(10, func() { For(language).In("board", "Easy") }); allocations > 0 {
			t.Errorf("%s: %v allocations", language, allocations)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := load(files, Chinese); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLookup(b *testing.B) {
	for _, language := range []Language{English, Chinese} {
		c := For(language)
		b.Run(string(language)+"/plain", func(b *testing.B) {
			for b.Loop() {
				c.In("board", "Easy")
			}
		})
		b.Run(string(language)+"/plural", func(b *testing.B) {
			for b.Loop() {
				c.N("%dx%d, %d mine", "%dx%d, %d mines", 10, 9, 9, 10)
			}
		})
	}
}
