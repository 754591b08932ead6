import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Teammate } from '../../engine/teammate.ts';

expose(new Teammate(), nodeEndpoint(parentPort as MessagePort));
