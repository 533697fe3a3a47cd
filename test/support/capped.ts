/** For `sh -c`: runs the command that follows with 2 GB of memory and a minute of processor time. */
export const CAPPED = 'ulimit -d 2000000; ulimit -t 60; exec "$0" "$@"';
