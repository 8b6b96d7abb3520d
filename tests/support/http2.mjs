// Passes HTTP/2 requests on to a server on loopback, and prints its own port.

import { readFileSync } from "node:fs";
import { get } from "node:http";
import { createSecureServer } from "node:http2";

const [origin, pem] = [process.argv[2], readFileSync(process.argv[3])];

const server = createSecureServer({ key: pem, cert: pem }, (request, response) => {
  const headers = Object.entries(request.headers).filter(([name]) => !name.startsWith(":"));
  const asking = get(origin + request.url, { headers: Object.fromEntries(headers) }, (reply) => {
    delete reply.headers.connection;
    response.writeHead(reply.statusCode, reply.headers);
    reply.pipe(response);
  });
  asking.on("error", () => response.destroy());
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
