package export

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// The files that Tables writes.
const (
	TopicWordTable = "topic_word.tsv"
	DocTopicTable  = "doc_topic.tsv"
)

// Tables writes a run's two matrices into a folder, for other programs to read.
// Documents count from 1, and every number reads back exactly.
func Tables(ctx context.Context, folder string, run *topics.Run) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return safefile.Explain(folder, err)
	}
	err := safefile.Write(ctx, filepath.Join(folder, TopicWordTable), func(w io.Writer) error {
		return writeTSV(w, "word", run.Model.TopicWord, func(word int) string { return run.Prepared.Vocabulary[word] })
	})
	if err != nil {
		return err
	}
	return safefile.Write(ctx, filepath.Join(folder, DocTopicTable), func(w io.Writer) error {
		return writeTSV(w, "document", run.Model.DocTopic, func(d int) string { return strconv.Itoa(d + 1) })
	})
}

func writeTSV(w io.Writer, corner string, values *mat.Dense, label func(row int) string) error {
	rows, topics := values.Dims()
	line := []byte(corner)
	for k := range topics {
		line = strconv.AppendInt(append(line, "\ttopic_"...), int64(k+1), 10)
	}
	_, err := w.Write(append(line, '\n'))
	for row := 0; row < rows && err == nil; row++ {
		line = append(line[:0], label(row)...)
		for _, value := range values.RawRowView(row) {
			line = strconv.AppendFloat(append(line, '\t'), value, 'g', -1, 64)
		}
		line = append(line, '\n')
		_, err = w.Write(line)
	}
	return err
}
