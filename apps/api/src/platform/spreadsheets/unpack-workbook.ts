import { crc32 } from "node:zlib";
import { UnreadableFile } from "@hamper/domain/importing/file-problem";
import { maxImportBytes } from "@hamper/domain/importing/limits";
import { fromBufferPromise } from "yauzl";

const maxParts = 5000;

/** A workbook's XML, by path. An archive may lie about its sizes, so the bytes are also counted as they come. */
export async function unpackWorkbook(file: Buffer): Promise<Map<string, Buffer>> {
  const archive = await fromBufferPromise(file, { lazyEntries: true, validateEntrySizes: false });
  if (archive.entryCount > maxParts) throw new UnreadableFile("too_large");
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  for await (const entry of archive.eachEntry()) {
    if (unpacked + entry.uncompressedSize > maxImportBytes) throw new UnreadableFile("too_large");
    if (!/\.(xml|rels)$/.test(entry.fileName)) {
      unpacked += entry.uncompressedSize;
      continue;
    }
    const chunks: Buffer[] = [];
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      unpacked += chunk.length;
      if (unpacked > maxImportBytes) throw new UnreadableFile("too_large");
      chunks.push(chunk);
    }
    const part = Buffer.concat(chunks);
    if (crc32(part) !== entry.crc32) throw new UnreadableFile("damaged");
    parts.set(entry.fileName, part);
  }
  return parts;
}
