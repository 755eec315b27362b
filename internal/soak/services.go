package main

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

const (
	bucketName           = "drafts"
	bucketUser           = "soak"
	bucketPassword       = "soak-5d1c88e0b7a4"
	loopback             = "127.0.0.1"
	region               = "us-east-1"
	firstPort, portCount = 20000, 10000 // below those that the kernel gives to connections
)

// services is a cluster: Temporal, Milvus, a bucket and two workers with homes of their own.
type services struct {
	temporal *service
	workers  []*service
	bucket   *s3.Client
	key      string
}

// service is a process that can be started again at the same address.
type service struct {
	*process
	launch func() (*process, error)
	ready  func() bool
}

func (l *lab) up(s *service) (err error) {
	if s.process, err = s.launch(); err != nil {
		return err
	}
	return l.await(s.process, s.ready)
}

func (l *lab) startCluster() (*services, error) {
	for _, program := range []string{"temporal", "milvus-lite", "weed"} {
		if _, err := exec.LookPath(program); err != nil {
			return nil, skipped{fmt.Errorf("%s is not on PATH; docs/deploy.md says how to install it", program)}
		}
	}
	ports, err := freePorts(12)
	if err != nil {
		return nil, err
	}
	key := make([]byte, 32)
	rand.Read(key)
	endpoint := "http://" + address(ports[2])
	c := &services{temporal: l.temporal(ports[0]), key: base64.StdEncoding.EncodeToString(key), bucket: s3.New(s3.Options{
		BaseEndpoint: &endpoint, Region: region, UsePathStyle: true, Retryer: aws.NopRetryer{},
		Credentials: credentials.NewStaticCredentialsProvider(bucketUser, bucketPassword, ""),
	})}
	l.env = append(l.env, "TEMPORAL_ADDRESS="+address(ports[0]), "MILVUS_ADDRESS="+address(ports[1]), "LOGICTREE_KEY="+c.key,
		"LOGICTREE_STORE=s3://"+bucketName+"?region="+region+"&use_path_style=true&endpoint="+endpoint,
		"AWS_ACCESS_KEY_ID="+bucketUser, "AWS_SECRET_ACCESS_KEY="+bucketPassword, "AWS_EC2_METADATA_DISABLED=true")
	c.workers = []*service{l.worker("worker-1", ports[10]), l.worker("worker-2", ports[11])}
	for _, s := range append([]*service{c.temporal, l.milvus(ports[1]), l.seaweed(c.bucket, ports[2:10])}, c.workers...) {
		if err := l.up(s); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// server describes a service that keeps its data in the folder of its name.
func (l *lab) server(name string, ready func() bool, program string, args ...string) *service {
	return &service{ready: ready, launch: func() (*process, error) {
		if err := os.MkdirAll(l.path(name), 0o700); err != nil {
			return nil, err
		}
		return l.start(l.path("logs", name), []string{"LOGICTREE_HOME=" + l.path(name)}, program, args...)
	}}
}

func (l *lab) temporal(port string) *service {
	return l.server("temporal", accepts(port), "temporal", "server", "start-dev", "--headless", "--ip", loopback, "--port", port,
		"--db-filename", l.path("temporal", "temporal.db"), "--sqlite-pragma", "journal_mode=wal", "--sqlite-pragma", "synchronous=normal",
		"--dynamic-config-value", "frontend.enableServerVersionCheck=false")
}

func (l *lab) milvus(port string) *service {
	return l.server("milvus", accepts(port), "milvus-lite", "server", "--data-dir", l.path("milvus"), "--host", loopback, "--port", port)
}

func (l *lab) seaweed(bucket *s3.Client, ports []string) *service {
	args := []string{
		"server", "-dir=" + l.path("bucket"), "-ip=" + loopback, "-ip.bind=" + loopback, "-master.telemetry=false",
		"-master.volumeSizeLimitMB=256", "-volume.max=32", "-s3", "-s3.port.iceberg=0",
	}
	for i, flag := range []string{"s3.port", "s3.port.grpc", "master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc"} {
		args = append(args, "-"+flag+"="+ports[i])
	}
	return l.server("bucket", func() bool {
		_, err := bucket.CreateBucket(l.ctx, &s3.CreateBucketInput{Bucket: new(bucketName)})
		return err == nil
	}, "weed", args...)
}

func (l *lab) worker(name, port string) *service {
	client := http.Client{Timeout: 5 * time.Second}
	return l.server(name, func() bool {
		response, err := client.Get("http://" + address(port) + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, l.binary, "worker", "--listen", address(port))
}

func address(port string) string { return net.JoinHostPort(loopback, port) }

func accepts(port string) func() bool {
	return func() bool {
		conn, err := net.DialTimeout("tcp", address(port), time.Second)
		return err == nil && conn.Close() == nil
	}
}

// freePorts returns ports that no connection will take while their server is down.
func freePorts(n int) ([]string, error) {
	var ports []string
	for i := 0; i < portCount && len(ports) < n; i++ {
		port := fmt.Sprint(firstPort + (os.Getpid()*n+i)%portCount)
		if listener, err := net.Listen("tcp", address(port)); err == nil && listener.Close() == nil {
			ports = append(ports, port)
		}
	}
	if len(ports) < n {
		return nil, fmt.Errorf("fewer than %d ports are free from %d", n, firstPort)
	}
	return ports, nil
}
