package document

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

type packageFile struct {
	Items []struct {
		ID         string `xml:"id,attr"`
		Href       string `xml:"href,attr"`
		MediaType  string `xml:"media-type,attr"`
		Properties string `xml:"properties,attr"`
	} `xml:"manifest>item"`
	Spine []struct {
		ID string `xml:"idref,attr"`
	} `xml:"spine>itemref"`
}

// EPUB reads a book's pages in the order of its spine. The entries of its own
// contents become its headings; if it has none, its <h1> to <h6> do.
func EPUB(ctx context.Context, archive *zip.Reader) ([]prose.Line, error) {
	p := partsOf(archive)
	pages, contents, err := readPackage(ctx, p)
	if err != nil {
		return nil, err
	}
	if isEncrypted(p, pages) {
		return nil, ErrProtected
	}
	entriesOf := map[string][]entry{}
	for _, e := range contents {
		entriesOf[e.page] = append(entriesOf[e.page], e)
	}
	var lines []prose.Line
	for _, name := range pages {
		text, err := readPage(ctx, p, name)
		if err != nil {
			return nil, err
		}
		page, anchors := HTML(text)
		if len(contents) >= 2 {
			page = applyContents(page, anchors, entriesOf[name])
		}
		lines = append(lines, page...)
	}
	return lines, nil
}

func readPackage(ctx context.Context, p parts) (pages []string, contents []entry, err error) {
	var container struct {
		Roots []struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	if err := p.unmarshal("META-INF/container.xml", &container); err != nil {
		return nil, nil, err
	}
	if len(container.Roots) == 0 {
		return nil, nil, errors.New("the container names no package")
	}
	root := container.Roots[0].Path
	var file packageFile
	if err := p.unmarshal(root, &file); err != nil {
		return nil, nil, err
	}
	pageOf := map[string]string{}
	var nav, ncx string
	for _, item := range file.Items {
		name, _ := resolve(root, item.Href)
		switch {
		case strings.Contains(item.MediaType, "dtbncx"):
			ncx = name
		case slices.Contains(strings.Fields(item.Properties), "nav"):
			nav = name
		case !strings.HasPrefix(item.MediaType, "image/"):
			pageOf[item.ID] = name
		}
	}
	seen := map[string]bool{"": true}
	for _, item := range file.Spine {
		if name := pageOf[item.ID]; !seen[name] {
			seen[name], pages = true, append(pages, name)
		}
	}
	if contents = readNav(ctx, p, nav); len(contents) == 0 {
		contents = readNCX(p, ncx)
	}
	return pages, contents, nil
}

// resolve follows a link from a file of the archive.
func resolve(from, href string) (name, anchor string) {
	name, anchor, _ = strings.Cut(href, "#")
	unescaped, _ := url.PathUnescape(name)
	return strings.ToLower(path.Join(path.Dir(from), cmp.Or(unescaped, name))), anchor
}

// isEncrypted looks for pages, since books with no protection also encrypt their fonts.
func isEncrypted(p parts, pages []string) bool {
	var file struct {
		References []struct {
			URI string `xml:"URI,attr"`
		} `xml:"EncryptedData>CipherData>CipherReference"`
	}
	_ = p.unmarshal("META-INF/encryption.xml", &file) // Most books have none.
	encrypted := map[string]bool{}
	for _, reference := range file.References {
		name, _ := resolve("", reference.URI)
		encrypted[name] = true
	}
	return slices.ContainsFunc(pages, func(name string) bool { return encrypted[name] })
}

var declaredEncoding = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([\w-]+)`)

// readPage follows XML's rule: UTF-8, unless the page's mark or declaration says otherwise.
func readPage(ctx context.Context, p parts, name string) (string, error) {
	data, err := p.read(name)
	if err != nil {
		return "", err
	}
	encoding := "utf-8"
	if start := string(data[:min(len(data), 200)]); strings.HasPrefix(start, "\xff\xfe") || strings.HasPrefix(start, "\xfe\xff") {
		encoding = ""
	} else if match := declaredEncoding.FindStringSubmatch(start); match != nil {
		encoding = match[1]
	}
	decoded, err := decode.Text(ctx, data, encoding)
	return decoded.Text, err
}
