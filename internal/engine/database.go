package engine

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/server/common/config"
	sqliteplugin "go.temporal.io/server/common/persistence/sql/sqlplugin/sqlite"
	sqliteschema "go.temporal.io/server/schema/sqlite"
	"google.golang.org/protobuf/types/known/durationpb"
)

const (
	databaseFile = "temporal.db"

	// retention is how long a closed run can still be read and replayed.
	retention = 30 * 24 * time.Hour
)

// openDatabase returns the settings of the folder's database, and makes that on
// first use. It needs the lock.
func openDatabase(dir folder) (*config.SQL, error) {
	path := dir.path(databaseFile)
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = createDatabase(path)
	}
	if err != nil {
		return nil, err
	}
	// A commit survives a crash of the process at once. A power cut may undo the
	// last few, whose activities then run again from their stored answers.
	database := sqliteAt(path, map[string]string{"journal_mode": "wal", "synchronous": "normal", "busy_timeout": "5000"})

	namespace, err := sqliteschema.NewNamespaceConfig(clusterName, client.DefaultNamespace, false, nil)
	if err != nil {
		return nil, err
	}
	namespace.Detail.Config.Retention = durationpb.New(retention)
	// This is done at every start, as it also finds a damaged file, about which
	// the server would print pages to the terminal.
	return database, sqliteschema.CreateNamespaces(database, namespace)
}

// createDatabase builds the database under another name, so that a crash cannot
// leave half a schema at path.
func createDatabase(path string) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".new-*.db")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()

	database := sqliteAt(file.Name(), map[string]string{"journal_mode": "off", "synchronous": "off"})
	if err := sqliteschema.SetupSchema(database); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func sqliteAt(path string, pragmas map[string]string) *config.SQL {
	return &config.SQL{
		PluginName:        sqliteplugin.PluginName,
		DatabaseName:      (&url.URL{Path: path}).EscapedPath(), // It goes into a URL as it is.
		ConnectAttributes: pragmas,
	}
}
