package docx

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/render/flow"
)

// Clean knows our comments by these openings, since Word can strip their author.
const (
	unverifiedComment = "Unverified: this failed the checks against the source."
	knowledgeComment  = "Knowledge: this comes from the model and not from the source."
)

// pieces writes a paragraph's content.
func (w *writer) pieces(all []piece) {
	for len(all) > 0 {
		marked, n := all[0].marked, 1
		if marked == nil {
			w.piece(all[0])
		} else {
			for i, p := range all {
				if p.marked == marked {
					n = i + 1
				}
			}
			w.comment(marked, all[:n])
		}
		all = all[n:]
	}
}

// comment writes a marked sentence under its comment. A bookmark lets Clean
// count the sentence after the comment has been dismissed.
func (w *writer) comment(marked *flow.Span, sentence []piece) {
	id := w.id()
	w.printf(`<w:commentRangeStart w:id="%d"/>`, id)
	w.bookmark(markBookmark+strconv.Itoa(id), func() {
		for _, p := range sentence {
			w.piece(p)
		}
	})
	w.printf(`<w:commentRangeEnd w:id="%d"/>`, id)
	anchor := inserted // so that rejecting a new sentence takes its comment too
	if slices.ContainsFunc(sentence, func(p piece) bool { return p.change == kept }) {
		anchor = kept
	}
	w.runs(anchor, fmt.Sprintf(`<w:commentReference w:id="%d"/>`, id))

	opening := knowledgeComment
	if marked.Mark == draft.Unverified {
		opening = unverifiedComment
	}
	fmt.Fprintf(&w.comments, `<w:comment w:id="%d"%s w:initials="LT"><w:p><w:pPr><w:pStyle w:val="CommentText"/></w:pPr><w:r><w:annotationRef/></w:r><w:r>%s</w:r></w:p></w:comment>`,
		id, author, element("t", strings.TrimSpace(opening+" "+marked.Note)))
}

func (w *writer) piece(p piece) {
	text, instruction := "t", "instrText"
	if p.change == deleted {
		text, instruction = "delText", "delInstrText"
	}
	if p.target == "" {
		size := ""
		if p.halfPoints != 0 {
			size = fmt.Sprintf(`<w:rPr><w:sz w:val="%d"/></w:rPr>`, p.halfPoints)
		}
		w.runs(p.change, size+element(text, p.text))
		return
	}
	// The field shows the number of the bookmark's paragraph (\r), as a link (\h).
	w.runs(p.change,
		`<w:fldChar w:fldCharType="begin"/>`, element(instruction, ` REF `+p.target+` \r \h `),
		`<w:fldChar w:fldCharType="separate"/>`, element(text, p.text),
		`<w:fldChar w:fldCharType="end"/>`)
}

// runs writes a run around each of contents, all under one change.
func (w *writer) runs(c change, contents ...string) {
	if c != kept {
		w.printf(`<w:%s w:id="%d"%s>`, c, w.id(), author)
		defer w.printf(`</w:%s>`, c)
	}
	for _, content := range contents {
		w.printf(`<w:r>%s</w:r>`, content)
	}
}

// element returns an element that holds text.
func element(tag, text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a builder takes every write
	return `<w:` + tag + ` xml:space="preserve">` + escaped.String() + `</w:` + tag + `>`
}
