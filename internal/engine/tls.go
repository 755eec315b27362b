package engine

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"math/big"
	"time"

	"go.temporal.io/server/common/rpc/encryption"

	"logictree/internal/seal"
)

// mutualTLS returns the settings for both ends of every connection to the
// embedded server. Any local user can reach its ports, so each end must show a
// certificate that only the home's secret can make.
func mutualTLS(secret seal.Key) (*tls.Config, error) {
	const name = "logictree"
	key := ed25519.NewKeyFromSeed(secret.Derive("tls"))
	// The template is fixed, so every process makes the same certificate.
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		Subject:      pkix.Name{CommonName: name},
		DNSNames:     []string{name},
		NotBefore:    time.Unix(0, 0),
		NotAfter:     time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC),
		KeyUsage:     x509.KeyUsageDigitalSignature,
		ExtKeyUsage:  []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	certificate, err := x509.ParseCertificate(der)
	if err != nil {
		return nil, err
	}
	trusted := x509.NewCertPool()
	trusted.AddCert(certificate)
	return &tls.Config{
		MinVersion:   tls.VersionTLS13,
		Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}},
		ServerName:   name,
		RootCAs:      trusted,
		ClientCAs:    trusted,
		ClientAuth:   tls.RequireAndVerifyClientCert,
	}, nil
}

// tlsEverywhere gives the frontend, history and matching services one setting.
type tlsEverywhere struct{ config *tls.Config }

func (t tlsEverywhere) GetFrontendServerConfig() (*tls.Config, error)  { return t.config, nil }
func (t tlsEverywhere) GetFrontendClientConfig() (*tls.Config, error)  { return t.config, nil }
func (t tlsEverywhere) GetInternodeServerConfig() (*tls.Config, error) { return t.config, nil }
func (t tlsEverywhere) GetInternodeClientConfig() (*tls.Config, error) { return t.config, nil }

func (t tlsEverywhere) GetRemoteClusterClientConfig(string) (*tls.Config, error) {
	return t.config, nil
}

func (tlsEverywhere) GetExpiringCerts(time.Duration) (expiring, expired encryption.CertExpirationMap, err error) {
	return nil, nil, nil
}
