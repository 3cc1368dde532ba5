import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** Where each version of Linux's control groups keeps a container's CPU quota and the period that it is a share of. */
const QUOTA_FILES = [["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]];

/** How many cores this process may keep busy. Node 20 counts all of the host's, even in a container with a quota. */
export function usableCores(cgroup = "/sys/fs/cgroup"): number {
  const quotas = QUOTA_FILES.map((files) => {
    const [quota, period] = files.flatMap((file) => wordsOf(`${cgroup}/${file}`));
    return Math.ceil(Number(quota) / Number(period));
  });
  // No quota is written as "max" or as -1.
  return Math.min(availableParallelism(), ...quotas.filter((cores) => cores > 0));
}

function wordsOf(file: string): string[] {
  try {
    return readFileSync(file, "utf8").trim().split(" ");
  } catch {
    return [];
  }
}
