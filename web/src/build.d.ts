// The build fills these in.
declare const MODULE_URL: string;
declare const WORKER_SCRIPT: string;
