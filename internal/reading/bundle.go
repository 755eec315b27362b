package reading

import (
	"cmp"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/reading/decode"
	"logictree/internal/reading/fault"
)

// bundled ends the Format of a Document whose Data is a bundle in JSON, and not just its text.
const bundled = "+pictures"

// bundle is a text with its pictures, under the names that the text gives them.
type bundle struct {
	Text     string
	Pictures map[string][]byte
}

// unbundle returns a text's content, and its format without the mark of a bundle.
func (d Document) unbundle() (b bundle, format string, err error) {
	format, isBundle := strings.CutSuffix(d.Format, bundled)
	if !isBundle {
		return bundle{Text: string(d.Data)}, format, nil
	}
	err = json.Unmarshal(d.Data, &b)
	return b, format, err
}

func (b bundle) picture(name string) []byte { return b.Pictures[unescaped(name)] }

func unescaped(name string) string {
	plain, _ := url.PathUnescape(name)
	return cmp.Or(plain, name)
}

var (
	pictureName  = prose.Pattern(`\]\(\s*<([^>\n]+)>|\]\(\s*([^)\s]+)|(?m:^\[[^\]\n]+\]:\s*(\S+))|(?:src|href)=["']([^"']+)|\\includegraphics\*?(?:\[[^\]]*\])?\{([^}]+)\}`)
	pictureTypes = prose.Pattern(`(?i)\.(png|jpe?g|gif|tiff?)$`)
	graphicsPath = prose.Pattern(`\\graphicspath\{\s*\{([^}]*)\}`)
	// A comment or an escape is matched too, so that a command within it is passed over.
	inclusion = prose.Pattern(`\\[\\%]|%.*|\\(?:input|include|subfile)\s*\{([^}]+)\}|\\input\s+([\w./-]+)|\\bibliography\{[^}]*\}|` +
		`\\(sub)?import\*?\{([^}]*)\}\{([^}]+)\}`)
)

// folder reads the files that a text names. It cannot leave the text's own folder, even by a link.
type folder struct {
	root *os.Root
	left int64 // bytes
}

// loadBundle makes a Document of the text at name and what it includes.
func loadBundle(name, format, text string) (Document, error) {
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return Document{}, unreadable(err)
	}
	defer root.Close()
	f := folder{root: root, left: maxTextBytes}
	if format == formatLaTeX {
		if text, err = f.expand(text, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))+".bbl", ".", 0); err != nil {
			return Document{}, err
		}
	}
	f.left = maxBytes
	b := bundle{Text: text, Pictures: f.pictures(text)}
	if len(b.Pictures) == 0 {
		return Document{format, []byte(text)}, nil
	}
	data, err := json.Marshal(b)
	return Document{format + bundled, data}, err
}

func (f *folder) read(name string) []byte {
	info, err := f.root.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > f.left {
		return nil
	}
	file, err := f.root.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, f.left))
	if err != nil {
		return nil
	}
	f.left -= max(int64(len(data)), 4096) // even an empty file costs, or one could be included without end
	return data
}

func (f *folder) pictures(text string) map[string][]byte {
	folders := []string{"."}
	if m := graphicsPath().FindStringSubmatch(text); m != nil {
		folders = append(folders, m[1])
	}
	found, tried := map[string][]byte{}, map[string]bool{}
	for _, m := range pictureName().FindAllStringSubmatch(text, -1) {
		name := unescaped(cmp.Or(m[1:]...))
		if tried[name] || path.IsAbs(name) || strings.Contains(name, "://") {
			continue
		}
		tried[name] = true
		for _, dir := range folders {
			for _, extension := range []string{"", ".png", ".jpg", ".jpeg", ".tif", ".gif"} {
				if file := path.Join(dir, name+extension); found[name] == nil && pictureTypes().MatchString(file) {
					if data := f.read(file); data != nil {
						found[name] = data
					}
				}
			}
		}
	}
	return found
}

// expand puts each file that LaTeX includes in its place, and the typeset references if they are there.
// Within a file that \import took from dir, names are looked for there first.
func (f *folder) expand(text, references, dir string, depth int) (string, error) {
	var failure error
	text = inclusion().ReplaceAllStringFunc(text, func(command string) string {
		m := inclusion().FindStringSubmatch(command)
		name, dir := strings.TrimSpace(m[1]+m[2]+m[5]), dir
		if m[3] != "" {
			dir = path.Join(dir, m[4])
		} else if m[5] != "" {
			dir = m[4]
		}
		var data []byte
		switch {
		case strings.HasPrefix(command, `\bibliography`):
			data = f.read(references)
		case name == "" || failure != nil || name == "glyphtounicode" || strings.Contains(name, "#"): // TeX's own, or a macro's argument
			return command
		default:
			for _, file := range []string{path.Join(dir, name) + ".tex", path.Join(dir, name), name + ".tex", name} {
				if data == nil && !path.IsAbs(name) {
					data = f.read(file)
				}
			}
			if data == nil || depth > 10 {
				failure = fault.New("the included file %q is missing, outside the paper's folder, too large or includes itself; mend that, or give the PDF", name)
				return ""
			}
		}
		included, err := decode.Text(data)
		if err != nil {
			failure = cmp.Or(failure, fault.New("the included file %q is not Unicode text; save it as UTF-8", cmp.Or(name, ".bbl")))
		}
		if _, body, whole := strings.Cut(included, `\begin{document}`); whole && strings.HasPrefix(command, `\subfile`) {
			included, _, _ = strings.Cut(body, `\end{document}`)
		}
		included, err = f.expand(included, references, dir, depth+1)
		failure = cmp.Or(failure, err)
		return strings.TrimSuffix(included, "\n") + "\n"
	})
	return text, failure
}
