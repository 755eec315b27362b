// Package webui serves Temporal's web UI to the holder of a token.
//
// It puts the UI together from its parts. The stock server can be given neither
// a guard nor a connection, and exits the process if its port is taken.
package webui

import (
	"crypto/subtle"
	_ "embed"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/temporalio/ui-server/v2/server/api"
	"github.com/temporalio/ui-server/v2/server/config"
	"github.com/temporalio/ui-server/v2/server/route"
	"github.com/temporalio/ui-server/v2/ui"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"google.golang.org/grpc"
)

//go:embed token.js
var tokenScript string

// pagePolicy lets the page load and send nothing beyond this server, and lets no
// other page frame it. The page's own policy narrows scripts further.
const pagePolicy = "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'none'; form-action 'self'"

// New returns the UI for the Temporal at conn. Its pages hold no data, and its
// API answers only to token, which a page takes from its address's "?token=".
func New(conn *grpc.ClientConn, token string) (http.Handler, error) {
	settings, err := config.NewConfigProviderWithRefresh(&config.Config{
		DefaultNamespace:     client.DefaultNamespace,
		DisableNewsFetch:     true,
		BatchActionsDisabled: true, // They need Temporal's worker service.
	})
	if err != nil {
		return nil, err
	}
	assets, index, err := pages()
	if err != nil {
		return nil, err
	}

	e := echo.New()
	e.Logger.SetOutput(io.Discard)
	e.Pre(requireLoopback)

	data := e.Group("/api/v1", requireToken(token))
	data.GET("/settings", api.GetSettings(settings))
	data.GET("/ui-extensions", api.GetUIExtensions(settings, nil))
	data.GET(api.WorkflowRawHistoryUrl, api.WorkflowRawHistoryHandler(workflowservice.NewWorkflowServiceClient(conn)))
	data.Any("/*", api.TemporalAPIHandler(settings, nil, conn))

	route.SetRenderRoute(e, "/")
	files := echo.WrapHandler(http.FileServerFS(assets))
	e.GET("/_app/*", files)
	e.GET("/favicon.ico", files)
	e.GET("/*", func(c echo.Context) error {
		c.Response().Header().Set("Content-Security-Policy", pagePolicy)
		c.Response().Header().Set("Referrer-Policy", "no-referrer")
		return c.HTML(http.StatusOK, index)
	})
	return e, nil
}

// pages returns the UI's files, and its one page with our script put first.
func pages() (assets fs.FS, index string, err error) {
	if assets, err = ui.Assets(); err != nil {
		return nil, "", err
	}
	if assets, err = fs.Sub(assets, "local"); err != nil {
		return nil, "", err
	}
	page, err := fs.ReadFile(assets, "index.html")
	return assets, strings.Replace(string(page), "<head>", "<head><script>"+tokenScript+"</script>", 1), err
}

// requireLoopback turns away a site that has pointed its own name at this machine.
func requireLoopback(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		host, _, _ := net.SplitHostPort(c.Request().Host)
		if host != "127.0.0.1" && host != "localhost" {
			return echo.ErrForbidden
		}
		return next(c)
	}
}

func requireToken(token string) echo.MiddlewareFunc {
	want := []byte("Bearer " + token)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			header := c.Request().Header
			if subtle.ConstantTimeCompare([]byte(header.Get("Authorization")), want) != 1 {
				return echo.NewHTTPError(http.StatusForbidden, "Open the whole address that the running logictree printed, with its token.")
			}
			header.Del("Authorization")
			c.Response().Header().Set("Cache-Control", "no-store")
			return next(c)
		}
	}
}
