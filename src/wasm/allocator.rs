//! Rust's own allocator, made to grow the memory in larger steps. By itself it adds a page at a time, and each step
//! makes the engine replace the memory's buffer and brings its next garbage collection nearer.

use std::alloc::{GlobalAlloc, Layout, System};
use std::arch::wasm32::memory_size;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PAGE: usize = 1 << 16;
/// Each step leaves this part of the memory spare.
const SPARE: usize = 32;

struct Stepping {
    pages: AtomicUsize,
}

#[global_allocator]
static ALLOCATOR: Stepping = Stepping { pages: AtomicUsize::new(0) };

impl Stepping {
    #[cold]
    fn grow_further(&self) {
        let Ok(spare) = Layout::array::<u8>(memory_size::<0>() * (PAGE / SPARE)) else { return };
        // SAFETY: the size is not zero, and the block is freed with its own layout.
        unsafe {
            let block = black_box(System.alloc(spare));
            if !block.is_null() {
                System.dealloc(block, spare);
            }
        }
        self.pages.store(memory_size::<0>(), Relaxed);
    }
}

// Inlined in each caller, these would add some kilobytes.
// SAFETY: every call goes to `System` as it came.
unsafe impl GlobalAlloc for Stepping {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if memory_size::<0>() != self.pages.load(Relaxed) {
            self.grow_further();
        }
        unsafe { System.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { System.realloc(block, layout, size) }
    }
}
