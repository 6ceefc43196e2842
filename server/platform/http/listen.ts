import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import { codeOf, messageOf, StartupError } from '../errors.ts';

/** Starts listening. With PORT=0 the system picks a port, and the config learns which, so that links are right. */
export async function listen(server: FastifyInstance, config: Config): Promise<void> {
  const { HOST: host, PORT: port } = config;
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop the program that has it, or set PORT to another.`
        : `Lakbay cannot listen on ${host}:${port} (${messageOf(error)}): check HOST and PORT.`,
    );
  }
  config.PORT = (server.server.address() as AddressInfo).port;
}
