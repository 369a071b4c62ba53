//! Serving `https` and `wss`, under a certificate authority that is made for one sandbox.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::Listener;
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, date_time_ymd,
};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::server::TlsStream;

/// What a server presents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certificate {
    Valid,
    /// Signed by another authority than the sandbox's.
    Untrusted,
    Expired,
    /// Made out to another host.
    Misnamed,
}

#[derive(Clone, Debug)]
pub(crate) struct Tls {
    /// The authority's certificate, as PEM.
    pub authority: String,
    pub rest: Arc<ServerConfig>,
    pub gateway: Arc<ServerConfig>,
}

type Authority = CertifiedIssuer<'static, KeyPair>;

impl Tls {
    pub fn new(rest: Certificate, gateway: Certificate) -> Self {
        let authority = authority("Sandbox authority");
        Self {
            rest: rest.server_config(&authority),
            gateway: gateway.server_config(&authority),
            authority: authority.pem(),
        }
    }
}

fn authority(name: &str) -> Authority {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

impl Certificate {
    #[allow(deprecated, reason = "ring is the provider that the bot has")]
    fn server_config(self, trusted: &Authority) -> Arc<ServerConfig> {
        let host = match self {
            Self::Misnamed => "elsewhere.invalid",
            _ => "127.0.0.1",
        };
        let mut params = CertificateParams::new([host.to_owned()]).unwrap();
        if self == Self::Expired {
            params.not_after = date_time_ymd(2001, 1, 1);
        }
        let issuer = match self {
            Self::Untrusted => &authority("Unknown authority"),
            _ => trusted,
        };
        let key = KeyPair::generate().unwrap();
        let chain = vec![params.signed_by(&key, issuer).unwrap().into()];
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth();
        Arc::new(config.with_single_cert(chain, key.into()).unwrap())
    }
}

pub(crate) struct TlsListener<L: Listener> {
    plain: L,
    acceptor: TlsAcceptor,
    /// They run side by side, so that a slow client holds up no other.
    handshakes: JoinSet<io::Result<(TlsStream<L::Io>, SocketAddr)>>,
}

impl<L: Listener> TlsListener<L> {
    pub fn new(plain: L, config: Arc<ServerConfig>) -> Self {
        Self {
            plain,
            acceptor: config.into(),
            handshakes: JoinSet::new(),
        }
    }
}

impl<L: Listener<Addr = SocketAddr>> Listener for TlsListener<L> {
    type Io = TlsStream<L::Io>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            tokio::select! {
                (stream, peer) = self.plain.accept() => {
                    let handshake = self.acceptor.accept(stream);
                    self.handshakes.spawn(async move { Ok((handshake.await?, peer)) });
                }
                Some(done) = self.handshakes.join_next() => {
                    if let Ok(Ok(accepted)) = done {
                        return accepted;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.plain.local_addr()
    }
}
