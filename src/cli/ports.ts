import { type Listener, listen, type Routes } from '../web/http.js';
import { UserError } from './terminal.js';

// Opens the program's ports, and says what to do about one that is taken.

export const listenOn = (
  routes: Pick<Routes, 'fetch'>,
  port: number,
  host: string,
  setting: string,
): Promise<Listener> =>
  listen(routes, port, host).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === 'getaddrinfo' || error.code === 'EADDRNOTAVAIL')
      throw new UserError(`Cannot listen on ${host} (${error.code}). Give one of this machine's addresses.`);
    if (error.syscall !== 'listen') throw error;
    throw new UserError(
      `Cannot listen on port ${port} (${error.code}). Set ${setting} to another, or to 0 for any free one.`,
    );
  });

/** For a page on this machine. Without a `port` of the user's, a taken `usual` one gives way to any free one. */
export const listenLocally = (routes: Routes, port: number | undefined, usual: number): Promise<Listener> =>
  port === undefined
    ? listen(routes, usual, '127.0.0.1').catch(() => listen(routes, 0, '127.0.0.1'))
    : listenOn(routes, port, '127.0.0.1', 'PORT');
