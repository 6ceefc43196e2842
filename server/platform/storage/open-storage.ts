import { join } from 'node:path';
import type { Config } from '../config.ts';
import { folderStorage } from './folder.ts';
import type { Storage } from './storage.ts';

export async function openStorage(config: Config): Promise<Storage> {
  const { S3_ENDPOINT: endpoint, S3_BUCKET: name, S3_REGION: region } = config;
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = config;
  if (!endpoint || !name || !accessKeyId || !secretAccessKey)
    return folderStorage(join(config.DATA_DIR, 'files'));
  const { openBucket } = await import('./bucket.ts');
  return openBucket({ endpoint, name, region, accessKeyId, secretAccessKey });
}
