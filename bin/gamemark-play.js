#!/usr/bin/env node
import '../dist/gamemark-play.js';
