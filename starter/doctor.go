package starter

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"logictree/activities"
	"logictree/internal/config"
	"logictree/internal/screen"
)

// examTimeout bounds the test of one part.
const examTimeout = time.Minute

// doctor is a session that is opened one part at a time.
type doctor struct {
	*session
	models activities.Models
	// vector is the embedding model's, if it was tried.
	vector []float32
	faults int
}

// remark is what there is to say of a part that is not at fault and was not shown to work.
type remark string

func (r remark) Error() string { return string(r) }

func newDoctorCommand() *cobra.Command {
	return withModelFlags(&cobra.Command{
		Use:   "doctor",
		Short: "Test the set-up, and say how to mend it",
		Long: `Test each configured part, and say how to mend those at fault. It exits with 1 if any is.

It sends a model's server a few words, and no paper. It downloads no model.`,
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			d := &doctor{session: &session{out: cmd.OutOrStdout(), screen: screen.New(cmd.ErrOrStderr())}}
			var err error
			if d.config, err = config.Load(cmd.Flags()); err != nil {
				d.verdict("settings", "", err)
			} else {
				d.examineAll(cmd.Context())
			}
			if d.faults > 0 && cmd.Context().Err() == nil {
				return errReported
			}
			return cmd.Context().Err()
		},
	})
}

func (d *doctor) examineAll(ctx context.Context) {
	// examine tests a part, unless one that it needs has failed.
	examine := func(part string, possible bool, exam func(context.Context) (string, error)) bool {
		if !possible {
			d.verdict(part, "", remark("not tested until the faults above are mended"))
			return false
		}
		limited, cancel := context.WithTimeout(ctx, examTimeout)
		defer cancel()
		finding, err := exam(limited)
		if err != nil && limited.Err() != nil {
			err = fmt.Errorf("no answer in %s; check its address, and that it is running", examTimeout)
		}
		return ctx.Err() == nil && d.verdict(part, finding, err)
	}
	home := examine("home", true, d.examineHome)
	key := examine("key", home, d.examineKey)
	stored := examine("store", key, d.examineStore)
	temporal := examine("temporal", stored, d.examineTemporal)
	examine("chat", true, d.examineChat)
	examine("embeddings", true, d.examineEmbeddings)
	examine("worker", temporal && d.models.Chat != "", d.examineWorker)
	examine("index", true, d.examineIndex)
	examine("ollama", true, d.examineOllama)
	examine("tesseract", true, program("tesseract", "scanned PDFs", "apt install tesseract-ocr, or brew install tesseract"))
	examine("pandoc", true, program("pandoc", "LaTeX papers", "apt install pandoc, or brew install pandoc"))
	if d.store != nil {
		d.close(ctx)
	}
}

// verdict prints a part's line, and reports whether it is free of fault.
func (d *doctor) verdict(part, finding string, err error) bool {
	word := "ok"
	_, remarked := errors.AsType[remark](err)
	if remarked {
		word, finding = "note", err.Error()
	} else if err != nil {
		word, finding = "FAULT", err.Error()
		d.faults++
	}
	d.print("%-5s  %-10s  %s", word, part, finding)
	return err == nil || remarked
}
