import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

/** A virtual screen with a clipboard and a home folder of its own, and the programs that run on it. */
export class Desktop {
  /** All that its programs have written. */
  log = "";
  private readonly home = mkdtempSync(join(tmpdir(), "daybook-desktop-"));
  private readonly programs: ChildProcess[] = [];
  // Nothing else is inherited, so that no browser finds the developer's own screen, profile or proxy.
  private readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: this.home,
    LANG: "C.UTF-8",
    TZ: "UTC",
    // GTK would otherwise start a message bus, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };

  async open(): Promise<void> {
    // With no window manager the focus follows the pointer, so the screen's centre must lie in the window.
    const args = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "600x800x24"];
    const screen = await this.start("Xvfb", args);
    for await (const number of createInterface(screen.stdout)) {
      this.env.DISPLAY = `:${number}`;
      return;
    }
    throw new Error(`Xvfb did not start: ${this.log}`);
  }

  /** Starts a program in a process group of its own, so that `close` reaches its children too. */
  async start(command: string, args: string[]) {
    const program = spawn(command, args, { env: this.env, detached: true });
    for (const output of [program.stdout, program.stderr])
      output.on("data", (chunk) => {
        this.log += chunk;
      });
    await once(program, "spawn");
    this.programs.push(program);
    return program;
  }

  /** What another application would get by pasting. */
  async paste(type: string): Promise<Buffer> {
    const { stdout } = await promisify(execFile)(
      "xclip",
      ["-out", "-selection", "clipboard", "-target", type],
      {
        env: this.env,
        encoding: "buffer",
        timeout: 30_000,
      },
    );
    return stdout;
  }

  async close(): Promise<void> {
    for (const program of this.programs.toReversed()) await endGroup(program);
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}

async function endGroup(leader: ChildProcess): Promise<void> {
  const isRunning = leader.exitCode === null && leader.signalCode === null;
  try {
    // Xvfb removes its socket only if it is asked to stop.
    process.kill(-Number(leader.pid), leader.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
  } catch {
    return; // The whole group has gone already.
  }
  if (isRunning) await once(leader, "exit");
}
