package org.nonet.core.export;

import java.time.Duration;

/**
 * What one rule costs in an exported game.
 *
 * @param rule its name for the user
 * @param bytes what it takes of the machine's memory
 * @param time the emulated time that one search by this rule takes on the machine
 */
public record RuleCost(String rule, long bytes, Duration time) {}
