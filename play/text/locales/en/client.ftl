## Reaching a server

error-server-address = “{ $text }” is not a server's address. Give one like http://192.168.1.20:8080, or a table's link.
error-identity-link = This identity link is cut short. Copy all of it, with the part after the # sign.
error-server-unreachable = { $server } cannot be reached ({ $cause }). Check the address, and that parlour serve is running there.
error-server-silent = { $server } took the request, and then said nothing for { $seconds } seconds. It may still have carried it out, so look before you ask again.
error-server-foreign = { $server } does not answer as a Parlour server ({ $cause }). Check the port, the path, and whether it needs https.
error-server-tls = No secure connection to { $server } can be made ({ $cause }). For a private certificate, name its authority's file in SSL_CERT_FILE.
error-connection-ended = The connection to the server has ended. Join the table's link again.
error-token-file = Your identity file { $path } cannot be used ({ $cause }). Restore it, or delete it to become a new player.
error-token-needs-tls = Your identity at this host has been used over https, so it is not sent to { $server }, where others could read it. Give the address with https://, or be another player there by setting PARLOUR_HOME to another folder.
error-token-may-need-tls = Your identity at this host may have been used over https, so it is not sent across the internet to { $server }. Give the address with https://. If that server has none, print your link with “parlour scores --link --server { $server }”, and give it to “parlour join” once.
error-passphrase-needs-tls = This passphrase has been used over https, so it is not sent to { $server }, where others could read it. Give the address with https://. If that server needs no passphrase, leave out --passphrase and PARLOUR_PASSPHRASE.
error-record-differs = The server's record differs from the game that you saw. Do not trust this server's deals.
