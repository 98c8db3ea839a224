//! glpick as a shared library, so that a saved exercise need not link all of it again.

use glpick as _;
