package render

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// fontFolders lists where fonts are looked for, after the binary's own folder.
func fontFolders() []string { return xdg.FontDirs }

// findUnifont returns the path of GNU Unifont, or "".
func findUnifont(folders []string) string {
	var usual []string
	if binary, err := os.Executable(); err == nil {
		usual = append(usual, filepath.Join(filepath.Dir(binary), "unifont.otf"))
	}
	for _, folder := range folders {
		usual = append(usual, filepath.Join(folder, "opentype", "unifont", "unifont.otf"))
	}
	for _, path := range usual {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	name := regexp.MustCompile(`^unifont(-[0-9.]+)?\.[ot]tf$`)
	files := fontFiles(folders)
	if found := slices.IndexFunc(files, func(path string) bool { return name.MatchString(lowerName(path)) }); found >= 0 {
		return files[found]
	}
	return ""
}

// findChineseFont returns the path of the system's usual Chinese font, or "".
func findChineseFont(folders []string) string {
	files := fontFiles(folders)
	for _, start := range []string{
		"msyh.tt", "simsun.tt", "pingfang", "hiragino sans gb", "stheiti",
		"notosanscjk-regular", "notosanscjksc-regular", "notosanscjk-vf", "notosanssc", "sourcehansans",
		"wqy-microhei", "wqy-zenhei", "droidsansfallback", "uming",
	} {
		if found := slices.IndexFunc(files, func(path string) bool { return strings.HasPrefix(lowerName(path), start) }); found >= 0 {
			return files[found]
		}
	}
	return ""
}

func lowerName(path string) string { return strings.ToLower(filepath.Base(path)) }

// fontFiles lists the files below the folders, leaving out what cannot be read.
func fontFiles(folders []string) (files []string) {
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files = append(files, filepath.Join(folder, path))
			}
			return nil
		})
	}
	return files
}
