/** The device's two clocks: one that the user can set, and one that may stop while it sleeps. */
export interface Device {
  wall(): number;
  steady(): number;
}

const toleranceMs = 2000;

/** The server's time, carried forward from its last reply. The device's own date is never trusted. */
export class ServerClock {
  private offset = 0;
  private gap = 0;

  constructor(
    private readonly device: Device = { wall: () => Date.now(), steady: () => performance.now() },
  ) {}

  set(serverNow: string): void {
    this.offset = Date.parse(serverNow) - this.device.steady();
    this.gap = this.currentGap();
  }

  now(): number {
    return this.offset + this.device.steady();
  }

  /** True, once, after the device has slept or had its clock changed: only the server can say which. */
  hasSlipped(): boolean {
    const before = this.gap;
    this.gap = this.currentGap();
    return Math.abs(this.gap - before) > toleranceMs;
  }

  private currentGap(): number {
    return this.device.wall() - this.device.steady();
  }
}
