#!/usr/bin/env node
import '../dist/gamemark.js';
