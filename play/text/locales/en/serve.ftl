## Starting a server

serve-running = Parlour is open. Visit it in a browser, or scan the code with a phone.
serve-local = On this machine
serve-network = On the network
serve-rpc = Go net/rpc port
serve-database = Database
serve-stop = Ctrl+C stops it. Games in play are kept.
error-port-in-use = Port { $port } is already in use. Stop the program that has it, or choose another port.
error-port-forbidden = This user may not listen on port { $port }. Choose one above 1023, or use Parlour’s systemd unit, which may.
error-cannot-listen = Parlour cannot listen on { $host } ({ $cause }). Give --host one of this machine's addresses, or leave it out.
error-peer-address = Parlour cannot listen for other nodes on { $address } ({ $cause }). Give --peer-address a free port on one of this machine's addresses.
error-serve-cannot-start = The server cannot start ({ $cause }). Check the system's limits on threads and open files.
error-grace-range = That is no grace period. Give --grace from 0 to { $max } seconds.
error-limit-unknown = There is no limit “{ $name }”. { did-you-mean }parlour serve --help lists them.
error-limit-value = That limit needs a whole number from 1 to { $max }, as in { $name }=100.
error-prefix-invalid = “{ $text }” cannot be the prefix. Give a plain path such as /games, other than /api, /assets, /t and /ws.
error-tls-file = { $path } cannot be used for TLS ({ $cause }). Give a certificate chain and its own unencrypted key, both as PEM.
serve-public = For everyone
serve-other-network = Also on { $adapter }
serve-several-networks = If phones can’t connect, give --public-url one of the other addresses.
serve-in-container = This is a container, whose address others may not reach. Give --public-url the address of the machine that it runs on.
serve-certificate = The certificate for { $domain } is ready. It lasts until { $date }, and is renewed before then.
serve-certificate-retry = The next try is in { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
}, or when the server is restarted.
serve-no-certificate = This server has no certificate yet. Try again in a minute. If this lasts, its log says what to mend.
error-serve-no-redirect = Plain HTTP is not redirected, so players must type https://. { $cause } --http-port names another.
error-public-url-invalid = That cannot be the public address. Give --public-url a web address with at most a plain path, such as https://club.example/games.
error-public-url-plain = With --domain the server speaks only HTTPS. Begin --public-url with https://.
error-domain-invalid = “{ $text }” is no domain name. Give --domain the bare name, such as club.example, with other scripts in their xn-- form.
error-acme-directory-invalid = “{ $text }” cannot be an authority’s directory. Give --acme-directory an address that begins with https://.
error-acme-file-unknown = { $path } is damaged, or comes from a newer Parlour. Upgrade, or move it away to get a new certificate.
error-acme-file-unusable = The certificate cannot be kept in { $path } ({ $cause }). Check the folder’s owner and the free space.
error-acme-unreachable = No certificate for { $domain }: the authority at { $directory } gave no usable answer ({ $cause }). Check that address, and this machine’s connection and clock.
error-acme-dns = No certificate for { $domain }: the authority finds no public address for that name ({ $cause }). Give the name an A or AAAA record in DNS with this server’s public address.
error-acme-port-closed = No certificate for { $domain }: the authority cannot connect ({ $cause }). Open port 443 in the firewall, forward it from the router to this server, and check that the name’s A and AAAA records lead here.
error-acme-other-server = No certificate for { $domain }: something else answers under that name ({ $cause }). Point its A and AAAA records and port 443 at this server. Behind a proxy, leave the certificate to the proxy and give --public-url instead.
error-acme-name-refused = No certificate for { $domain }: the authority will not certify that name ({ $cause }). Use a public name of your own, whose CAA records, if any, allow this authority.
error-acme-too-often = No certificate for { $domain }: the authority has been asked too often ({ $cause }). Leave the server running, and keep its PARLOUR_HOME between starts.
error-acme-refused = No certificate for { $domain }: the authority has refused ({ $cause }). Mend what it says, or name another with --acme-directory.
error-acme-only-plain = The authority reached { $domain } on port 80 but not on port 443 ({ $cause }). If players can’t connect either, open port 443 and forward it to this server.
