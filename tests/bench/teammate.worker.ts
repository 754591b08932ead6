import { expose } from 'comlink';
import { Teammate } from '../../web/engine/teammate.ts';

expose(new Teammate());
