//! A CONNECT proxy that plays `discord.com:443` itself and never connects onward.
//!
//! It lets the bot run as users run it, without `DISCORD_API_URL`, and still stay on loopback.

use std::{error::Error, io, sync::Arc};

use axum::serve::Listener;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer},
    server::TlsStream,
};

use crate::{Rule, rest, state::Shared};

/// Makes a certificate for `discord.com`, and gives the PEM of the test authority that signed it.
#[allow(deprecated, reason = "ring lacks post-quantum algorithms, which loopback does not need")]
pub fn identity() -> Result<(TlsAcceptor, String), Box<dyn Error>> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Stand-in test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    let leaf = CertificateParams::new(["discord.com".to_owned()])?.signed_by(&key, &authority)?;
    let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![leaf.der().clone()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok((TlsAcceptor::from(Arc::new(config)), authority.pem()))
}

pub async fn listen(listener: TcpListener, tls: TlsAcceptor, shared: Arc<Shared>) {
    let (opened, tunnels) = mpsc::unbounded_channel();
    tokio::spawn(axum::serve(Tunnels(tunnels), rest::router(shared.clone())).into_future());
    loop {
        let Ok((stream, _)) = listener.accept().await else { continue };
        let (tls, shared, opened) = (tls.clone(), shared.clone(), opened.clone());
        tokio::spawn(async move {
            if let Ok(tunnel) = open(stream, &tls, &shared).await {
                let _ = opened.send(tunnel);
            }
        });
    }
}

async fn open(mut stream: TcpStream, tls: &TlsAcceptor, shared: &Shared) -> io::Result<TlsStream<TcpStream>> {
    stream.set_nodelay(true)?;
    // Byte by byte, so as not to read into the TLS handshake.
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(stream.read_u8().await?);
    }
    let head = String::from_utf8_lossy(&head);
    if !head.starts_with("CONNECT discord.com:443 ") {
        let line = head.lines().next().unwrap_or_default();
        shared.change(|state| state.breach(Rule::Protocol, format!("the proxy was asked to {line}")));
        stream.write_all(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n").await?;
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    stream.write_all(b"HTTP/1.1 200 Connection established\r\n\r\n").await?;
    tls.accept(stream).await
}

struct Tunnels(mpsc::UnboundedReceiver<TlsStream<TcpStream>>);

impl Listener for Tunnels {
    type Io = TlsStream<TcpStream>;
    type Addr = ();

    async fn accept(&mut self) -> (Self::Io, ()) {
        match self.0.recv().await {
            Some(tunnel) => (tunnel, ()),
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<()> {
        Ok(())
    }
}
