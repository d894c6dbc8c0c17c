The archive of sources, in another place and with other settings about, gives the same bytes again.

  $ mkdir sources; tar -xf "$RELEASE"/*.tar -C sources --strip-components=1
  $ cd sources/fntc; echo 'CFLAGS = -O0' > config.mk
  $ (umask 077; TZ=Asia/Tokyo LDFLAGS=-Wl,-z,now make -s release BUILD=elsewhere > /dev/null)
  $ diff "$RELEASE"/SHA256SUMS elsewhere/release/SHA256SUMS
