//go:build !windows

package lang

// systemLocale is empty here, where the environment says it all.
func systemLocale() string { return "" }
