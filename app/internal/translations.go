// Package internal holds the Chinese that stands beside the code which says it.
package internal

import "embed"

// Translations are the zh.json of each analysis's folder, and of each tab's.
//
//go:embed */*/zh.json
var Translations embed.FS
