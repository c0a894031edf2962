import { createHash, createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const keys = { BACKUP_S3_ACCESS_KEY_ID: "STANDIN", BACKUP_S3_SECRET_ACCESS_KEY: "stand-in-secret" };
const bucket = "laundry";

/** A local stand-in for one S3 bucket, written from Amazon's documentation. It checks each request's signature. */
export async function startS3() {
  const objects = new Map();
  const uploads = new Map();
  const faults = { down: false, corrupts: false };

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { pathname, searchParams: query } = new URL(request.url, "http://localhost");
    const [, named, ...path] = decodeURIComponent(pathname).split("/");
    const key = path.join("/");
    const xml = (status, text) => response.writeHead(status, { "content-type": "application/xml" }).end(text);
    const refuse = (status, code) => xml(status, `<Error><Code>${code}</Code></Error>`);
    const store = (bytes) => objects.set(key, faults.corrupts ? bytes.subarray(1) : bytes);

    if (faults.down) return refuse(503, "ServiceUnavailable");
    if (!isSigned(request)) return refuse(403, "SignatureDoesNotMatch");
    if (named !== bucket) return refuse(404, "NoSuchBucket");
    if (request.method === "PUT" && !request.headers["content-length"])
      return refuse(411, "MissingContentLength");

    if (query.has("uploads")) {
      const id = randomUUID();
      uploads.set(id, []);
      return xml(
        200,
        `<InitiateMultipartUploadResult><UploadId>${id}</UploadId></InitiateMultipartUploadResult>`,
      );
    }
    const parts = uploads.get(query.get("uploadId"));
    if (parts && request.method === "POST") {
      store(Buffer.concat(parts));
      return xml(
        200,
        `<CompleteMultipartUploadResult><Key>${key}</Key><ETag>"whole"</ETag></CompleteMultipartUploadResult>`,
      );
    }
    if (request.method === "PUT") {
      if (parts) parts[query.get("partNumber") - 1] = body;
      else store(body);
      return response.writeHead(200, { etag: `"${createHash("md5").update(body).digest("hex")}"` }).end();
    }
    if (request.method === "DELETE") {
      objects.delete(key);
      return response.writeHead(204).end();
    }
    if (key) return objects.has(key) ? response.end(objects.get(key)) : refuse(404, "NoSuchKey");
    const listed = [...objects.keys()].filter((name) => name.startsWith(query.get("prefix") ?? ""));
    const contents = listed.map((name) => `<Contents><Key>${name}</Key></Contents>`).join("");
    xml(200, `<ListBucketResult><IsTruncated>false</IsTruncated>${contents}</ListBucketResult>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    objects,
    faults,
    env: {
      ...keys,
      BACKUP_COPY_TO: `s3://${bucket}/copies`,
      BACKUP_S3_URL: `http://127.0.0.1:${server.address().port}`,
    },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** Signature Version 4. */
function isSigned({ method, url, headers }) {
  const [, id, scope, signed, signature] =
    /Credential=(\w+)\/(\S+), ?SignedHeaders=(\S+), ?Signature=(\w+)/.exec(headers.authorization) ?? [];
  if (id !== keys.BACKUP_S3_ACCESS_KEY_ID) return false;
  const { pathname, searchParams } = new URL(url, "http://localhost");
  searchParams.sort();
  const canonical = [
    method,
    pathname,
    [...searchParams].map((pair) => pair.map(encodeURIComponent).join("=")).join("&"),
    ...signed.split(";").map((name) => `${name}:${headers[name]}`),
    "",
    signed,
    headers["x-amz-content-sha256"],
  ].join("\n");
  const hash = createHash("sha256").update(canonical).digest("hex");
  const steps = [...scope.split("/"), ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, hash].join("\n")];
  const hmac = (key, text) => createHmac("sha256", key).update(text).digest();
  return steps.reduce(hmac, `AWS4${keys.BACKUP_S3_SECRET_ACCESS_KEY}`).toString("hex") === signature;
}
