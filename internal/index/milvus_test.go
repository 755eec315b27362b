package index

import (
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"logictree/internal/testenv"
)

func TestMilvusLite(t *testing.T) {
	testenv.Slow(t)
	program, port := testenv.Program(t, "milvus-lite"), freePort(t)
	testMilvus(t, port, exec.Command(program, "server", "--data-dir", t.TempDir(), "--host", "127.0.0.1", "--port", port))
}

// The full server listens on every interface, so this test runs itself again in
// a network that has only loopback.
func TestMilvusServer(t *testing.T) {
	testenv.Slow(t)
	program := testenv.Program(t, "milvus-server")
	if os.Getenv("LOGICTREE_TEST_ISOLATED") == "" {
		again := exec.Command(testenv.Program(t, "unshare"), "--map-root-user", "--net",
			"sh", "-c", `ip link set lo up && exec "$0" -test.v -test.run '^TestMilvusServer$'`, os.Args[0])
		again.Env = append(os.Environ(), "LOGICTREE_TEST_ISOLATED=1")
		if out, err := again.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: TestMilvusServer/") {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	port := freePort(t)
	testMilvus(t, port, exec.Command(program, "--data", t.TempDir(), "--proxy-port", port))
}

func testMilvus(t *testing.T, port string, server *exec.Cmd) {
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	var log strings.Builder
	server.Stderr = &log
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-server.Process.Pid, syscall.SIGKILL)
		_ = server.Wait()
		if t.Failed() {
			t.Logf("%.4000s", log.String())
		}
	})
	x := openWhenUp(t, port, "one model")
	contract(t, x)

	t.Run("models are kept apart and erased together", func(t *testing.T) {
		other := openWhenUp(t, port, "another model")
		put(t, x, "b1", 0)
		wantIncomplete(t, other, "b1", 1)
		put(t, other, "b1", 0)
		wantNearest(t, other, "b1", 1, 0, "c1")
		if err := x.Erase(t.Context(), "b1"); err != nil {
			t.Fatal(err)
		}
		wantIncomplete(t, other, "b1", 1)
	})
	t.Run("a dropped collection is made again", func(t *testing.T) {
		collections, err := x.collections(t.Context())
		if err != nil || len(collections) != 2 {
			t.Fatalf("got %d collections, %v; want one for each model", len(collections), err)
		}
		for _, c := range collections {
			if err := x.client.DropCollection(t.Context(), c); err != nil {
				t.Fatal(err)
			}
		}
		wantIncomplete(t, x, "a1", 1)
		put(t, x, "a1", 0)
		wantNearest(t, x, "a1", 1, 0, "c1")
	})
}

func openWhenUp(t *testing.T, port, model string) *Milvus {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(200 * time.Millisecond) {
		x, err := OpenMilvus(t.Context(), "127.0.0.1:"+port, "", model)
		if err == nil {
			t.Cleanup(func() { _ = x.Close() })
			return x
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func TestUnreachableMilvus(t *testing.T) {
	address := "127.0.0.1:" + freePort(t)
	_, err := OpenMilvus(t.Context(), "http://root:hunter2@"+address, "", "model")
	if want := "cannot reach Milvus at " + address + ";"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}
