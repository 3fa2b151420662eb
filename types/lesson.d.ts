interface Go {
  /** The screen that this device should show of a lesson, which for a pupil may be their game. */
  lesson(code: string, teacherToken?: string): Promise<void>;
}
