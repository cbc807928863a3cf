//! On Windows, a program either gets a console at every launch or at none. The download is of the
//! second kind, and what cargo builds is of the first, which every shell waits for.

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Prints to the terminal that started the program, if one did.
pub fn join_the_terminal() {
    // SAFETY: none of these takes a pointer, and each handle that is set is one that the process had.
    unsafe {
        let given = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|kind| (kind, GetStdHandle(kind)));
        if AttachConsole(ATTACH_PARENT_PROCESS) != 0 {
            // Attaching may replace the file or pipe that the shell gave.
            for (kind, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
                SetStdHandle(kind, handle);
            }
        }
    }
}

/// Closes a console that no other process uses, which is the one that a double click opens.
#[cfg(feature = "window")]
pub fn close_if_alone() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list is as long as it is said to be. A null handle stands for no stream.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 {
            SetStdHandle(STD_OUTPUT_HANDLE, std::ptr::null_mut());
            SetStdHandle(STD_ERROR_HANDLE, std::ptr::null_mut());
        }
    }
}
